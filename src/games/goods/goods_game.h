#pragma once

#include "games/goods/branch_line_model.h"
#include "games/goods/card_printer.h"
#include "games/goods/follow_along.h"
#include "games/goods/goods_coach.h"
#include "games/goods/goods_editor.h"
#include "games/goods/goods_library.h"
#include "games/goods/goods_model.h"
#include "games/goods/job_tools.h"
#include "session/game_model.h"

namespace goods_game {
GameInfo info();
}

// The game round the GoodsModel: its modes, hints and words.
class GoodsGame : public GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(GoodsModel* yard READ yard CONSTANT)
    Q_PROPERTY(BranchLine* line READ line CONSTANT)
    Q_PROPERTY(GoodsLibrary* library READ library CONSTANT)
    Q_PROPERTY(GoodsEditor* editor READ editor CONSTANT)
    Q_PROPERTY(JobTools* tools READ tools CONSTANT)
    Q_PROPERTY(FollowAlong* follower READ follower CONSTANT)
    Q_PROPERTY(CardPrinter* printer READ printer CONSTANT)
    // What a hint, the review or the coach points at.
    Q_PROPERTY(GoodsMark* advised READ advised CONSTANT)

public:
    GoodsGame(SaveFolder& saves, Settings& settings);
    ~GoodsGame() override;

    GoodsModel* yard() { return &m_yard; }
    BranchLine* line() { return &m_line; }
    GoodsLibrary* library() { return &m_library; }
    GoodsEditor* editor() { return &m_editor; }
    JobTools* tools() { return &m_tools; }
    // It is made when first wanted, since it has a picture of its own.
    FollowAlong* follower();
    CardPrinter* printer() { return &m_printer; }
    GoodsMark* advised() { return &m_advised; }
    // The code and the numbered moves. To ask for it is to take help.
    Q_INVOKABLE QString takeSolution();
    // The editor's solution has been taken. That is help with its job, wherever that is played.
    Q_INVOKABLE void markDraftHelped();
    Q_INVOKABLE void editCurrent();
    // The quiet sound of the stop in sight, if there is one.
    Q_INVOKABLE void playAmbience();

    QString shareCode() const override;
    void launch(std::optional<std::uint64_t> seed, std::optional<int> level) override;
    QString openText(const QString& text) override;
    void retranslate() override;
    void askHint() override;
    bool letGo() override { return m_yard.dropCut() || (!m_review.isOpen() && m_yard.lowerAim()); }

private:
    void resume() override;
    void openNext() override;
    void describe(GameStatus& status) const override;
    void recordWin(int stars) override;
    void refresh() override;
    QString ideaWords() const override;
    QString moveWords() const override;
    QString mistakeWords() const override;
    std::string fixedCode() const override;
    bool isTeaching() const override
    {
        return m_yard.puzzle().lineJob % goods::line::jobsAtAStop == 0;
    }
    bool isFirstPuzzle() const override { return m_yard.puzzle().lineJob == 0; }

    void follow(const goods::Rules::Step& step);
    Session<goods::Rules>& savedSession(SaveFolder& saves);
    // What follows the job that is won is not at its stop.
    bool setsOff() const;
    bool teachesUncoupling() const;
    GoodsCoach::Advice coaching() const;
    static Review<goods::Rules>::Words reviewWords();
    // What the job in play is called, if it is the player's own or was shared.
    QString jobName() const;
    QString prompt() const;
    QString dailyResult() const;
    void describeResult(GameStatus& status) const;
    void sound(railway::Cue cue, railway::Track lane);

    GoodsModel m_yard;
    Hints<goods::Rules> m_hints;
    Review<goods::Rules> m_review;
    BranchLine m_line;
    GoodsLibrary m_library;
    GoodsEditor m_editor;
    JobTools m_tools;
    std::unique_ptr<FollowAlong> m_follower;
    CardPrinter m_printer;
    GoodsMark m_advised;
    // The last job that was asked for cannot be done. It lasts until the next step.
    bool m_wasImpossible = false;
};
