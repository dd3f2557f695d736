#pragma once

#include "games/goods/goods_daily.h"
#include "games/goods/goods_editor.h"
#include "games/goods/goods_hints.h"
#include "games/goods/goods_library.h"
#include "games/goods/goods_review.h"
#include "session/game_model.h"

// All of the goods yard's models, wired together.
class GoodsGame : public GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(GoodsModel* yard READ yard CONSTANT)
    Q_PROPERTY(BranchLine* line READ line CONSTANT)
    Q_PROPERTY(GoodsLibrary* library READ library CONSTANT)
    Q_PROPERTY(GoodsDaily* daily READ daily CONSTANT)
    Q_PROPERTY(GoodsReview* review READ review CONSTANT)
    Q_PROPERTY(GoodsEditor* editor READ editor CONSTANT)
    // What a hint, the review or the coach points at.
    Q_PROPERTY(GoodsMark* advised READ advised CONSTANT)
    Q_PROPERTY(bool hasSolution READ hasSolution NOTIFY changed)
    // Seeing the solution now would cost stars.
    Q_PROPERTY(bool solutionCosts READ solutionCosts NOTIFY changed)

public:
    GoodsGame(SaveFolder& saves, Settings& settings, QObject* parent = nullptr);

    GoodsModel* yard() { return &m_yard; }
    BranchLine* line() { return &m_line; }
    GoodsLibrary* library() { return &m_library; }
    GoodsDaily* daily() { return &m_daily; }
    GoodsReview* review() { return &m_review; }
    GoodsEditor* editor() { return &m_editor; }
    GoodsMark* advised() { return &m_advised; }
    bool hasSolution() const { return m_yard.puzzle().par() > 0; }
    bool solutionCosts() const;
    // The code and the numbered moves. To ask for it is to take help.
    Q_INVOKABLE QString takeSolution();
    // The editor's solution has been taken. That is help with its job, wherever that is played.
    Q_INVOKABLE void markDraftHelped();
    Q_INVOKABLE void editCurrent();
    // The quiet sound of the stop in sight, if there is one.
    Q_INVOKABLE void playAmbience();

    GameStatus status() const override;
    int totalStars() const override { return m_line.stars() + m_library.stars() + m_daily.stars(); }
    int mapStars() const override { return m_line.stars(); }
    Sign signOf(const QString& shortcut) const override;
    DailyCalendar* calendar() override { return &m_daily.calendar(); }
    QString code() const override;
    QString shareCode() const override;

    void resume() override;
    void launch(std::optional<std::uint64_t> seed, std::optional<int> level) override;
    void takeShortcut(const QString& /*shortcut*/) override { m_daily.openToday(); }
    QString openText(const QString& text) override { return m_library.playCode(text); }
    void retranslate() override;

    void undo(bool held) override { m_yard.travel(-1, held); }
    void redo(bool held) override { m_yard.travel(1, held); }
    void restart() override { m_yard.restart(); }
    void askHint() override { m_hints.ask(); }
    void skipCoach() override;
    void proceed() override;
    void openReview() override { m_review.showOwnMoves(); }
    bool back() override;
    double progress() const override;

private:
    bool isCoaching() const;
    std::optional<goods::Move> coachedMove() const;
    QString prompt() const;
    QList<GameFigure> figures() const;
    QString nextText() const;
    void describeResult(GameStatus& status) const;
    void sound(railway::Cue cue, railway::Track lane);
    void publish();

    Settings& m_settings;
    GoodsModel m_yard;
    BranchLine m_line;
    GoodsLibrary m_library;
    GoodsDaily m_daily;
    GoodsHints m_hints;
    GoodsReview m_review;
    GoodsEditor m_editor;
    GoodsMark m_advised;
};
