#pragma once

#include "games/yard/yard_coach.h"
#include "games/yard/yard_editor.h"
#include "games/yard/yard_lessons.h"
#include "games/yard/yard_library.h"
#include "games/yard/yard_records.h"
#include "games/yard/yard_run.h"
#include "session/game_model.h"

namespace yard_game {
GameInfo info();
}

// The game round the YardModel: its modes, records, hints and words.
class YardGame : public GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(YardModel* yard READ yard CONSTANT)
    Q_PROPERTY(YardRun* run READ run CONSTANT)
    Q_PROPERTY(YardLibrary* library READ library CONSTANT)
    Q_PROPERTY(YardRecords* records READ records CONSTANT)
    Q_PROPERTY(YardLessons* lessons READ lessons CONSTANT)
    Q_PROPERTY(YardEditor* editor READ editor CONSTANT)
    // Qualified, since moc checks an inherited signal from outside the class.
    Q_PROPERTY(YardGame::Mode mode READ mode NOTIFY changed)
    // The tracks that a hint, the review or the coach points at. Either may be empty.
    Q_PROPERTY(QString markedFrom READ markedFrom NOTIFY changed)
    Q_PROPERTY(QString markedTo READ markedTo NOTIFY changed)
    // The lesson that fits the mistake in sight, or 0.
    Q_PROPERTY(int fittingLesson READ fittingLesson NOTIFY changed)

public:
    // As yard::Mode, for QML.
    enum class Mode : quint8 { Run, Daily, Practice, Own, Lesson };
    Q_ENUM(Mode)

    static constexpr const char* sendsDueKey = "yard/sendsDue";
    static constexpr const char* liveMarkKey = "yard/liveMark";

    YardGame(SaveFolder& saves, Settings& settings);
    ~YardGame() override;

    YardModel* yard() { return &m_yard; }
    YardRun* run() { return &m_run; }
    YardLibrary* library() { return &m_library; }
    YardRecords* records() { return &m_records; }
    YardLessons* lessons() { return &m_lessons; }
    YardEditor* editor() { return &m_editor; }
    Hints<yard::Rules>& hints() { return m_hints; }
    Mode mode() const { return static_cast<Mode>(m_yard.setup().mode); }
    QString markedFrom() const;
    QString markedTo() const;
    int fittingLesson() const;

    void launch(std::optional<std::uint64_t> seed, std::optional<int> level) override;
    QString openText(const QString& text) override;
    void retranslate() override;
    void restart() override;
    void askHint() override;
    bool letGo() override;
    bool back() override;

private:
    void resume() override;
    void openNext() override;
    void describe(GameStatus& status) const override;
    void recordWin(int stars) override;
    bool isFirstPuzzle() const override { return mode() == Mode::Run && m_yard.setup().level == 1; }
    bool isTeaching() const override { return mode() == Mode::Lesson; }
    bool isOver() const override { return standing().won && !m_yard.position().ended; }
    QString priceOfHelp() const override;
    QString ideaWords() const override;
    QString moveWords() const override;
    QString mistakeWords() const override;
    std::string fixedCode() const override;

    void follow(const yard::Rules::Step& step);
    void confirm() override;
    void playHint() override { m_yard.move(markedFrom(), markedTo()); }
    void applyOptions();
    bool showsLiveMark() const;
    // Empty unless the live mark is on and knows.
    std::optional<bool> isParInReach() const;
    YardCoach::Advice coaching() const;
    static Review<yard::Rules>::Words reviewWords();
    QString nextStep() const;
    QString dailyResult() const;
    void describeFigures(GameStatus& status) const;
    void describeResult(GameStatus& status) const;

    YardModel m_yard;
    Hints<yard::Rules> m_hints;
    Review<yard::Rules> m_review;
    YardRun m_run;
    YardLibrary m_library;
    YardRecords m_records;
    YardLessons m_lessons;
    YardEditor m_editor;
    bool m_liveMark = false;
};
