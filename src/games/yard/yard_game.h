#pragma once

#include "games/yard/yard_coach.h"
#include "games/yard/yard_editor.h"
#include "games/yard/yard_hints.h"
#include "games/yard/yard_lessons.h"
#include "games/yard/yard_library.h"
#include "games/yard/yard_narrator.h"
#include "games/yard/yard_records.h"
#include "games/yard/yard_review.h"
#include "session/game_model.h"

// All of the yard's models, wired together.
class YardGame : public GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(YardModel* yard READ yard CONSTANT)
    Q_PROPERTY(YardLibrary* library READ library CONSTANT)
    Q_PROPERTY(YardRecords* records READ records CONSTANT)
    Q_PROPERTY(YardLessons* lessons READ lessons CONSTANT)
    Q_PROPERTY(YardHints* hints READ hints CONSTANT)
    Q_PROPERTY(YardReview* review READ review CONSTANT)
    Q_PROPERTY(YardCoach* coach READ coach CONSTANT)
    Q_PROPERTY(YardEditor* editor READ editor CONSTANT)
    Q_PROPERTY(YardNarrator* narrator READ narrator CONSTANT)

public:
    static constexpr const char* sendsDueKey = "yard/sendsDue";
    static constexpr const char* liveMarkKey = "yard/liveMark";

    YardGame(SaveFolder& saves, Settings& settings, QObject* parent = nullptr);

    YardModel* yard() { return &m_yard; }
    YardLibrary* library() { return &m_library; }
    YardRecords* records() { return &m_records; }
    YardLessons* lessons() { return &m_lessons; }
    YardHints* hints() { return &m_hints; }
    YardReview* review() { return &m_review; }
    YardCoach* coach() { return &m_coach; }
    YardEditor* editor() { return &m_editor; }
    YardNarrator* narrator() { return &m_narrator; }

    GameStatus status() const override;
    // Of the levels and of every day.
    static int starsIn(const yard::Records& records);
    int totalStars() const override { return starsIn(m_records.records()) + m_lessons.stars(); }
    int mapStars() const override { return YardRecords::starsOf(m_records.records()); }
    QString code() const override { return m_yard.code(); }
    Sign signOf(const QString& shortcut) const override;
    DailyCalendar* calendar() override { return &m_calendar; }

    void resume() override;
    void launch(std::optional<std::uint64_t> seed, std::optional<int> level) override;
    void takeShortcut(const QString& /*shortcut*/) override { m_library.openDaily(); }
    QString openText(const QString& text) override { return m_library.playCode(text); }
    void retranslate() override;

    void undo(bool held) override { m_yard.undo(held); }
    void redo(bool held) override { m_yard.redo(held); }
    void restart() override { m_yard.restart(); }
    void askHint() override;
    void skipCoach() override { m_coach.skip(); }
    void proceed() override;
    void openReview() override { m_review.showOwnMoves(); }
    bool back() override;
    double progress() const override;

private:
    QList<GameFigure> figures() const;
    GameFigure runFigure() const;
    QString nextStep() const;
    QString nextText() const;
    void leaveLesson();
    void describeResult(GameStatus& status) const;

    YardModel m_yard;
    // First of the watchers, so that a move is told before what follows from it.
    YardNarrator m_narrator;
    YardLibrary m_library;
    YardRecords m_records;
    YardLessons m_lessons;
    DailyCalendar m_calendar;
    YardHints m_hints;
    YardReview m_review;
    YardCoach m_coach;
    YardEditor m_editor;
};
