#pragma once

#include "games/yard/yard_prover.h"
#include "session/calendar.h"
#include "storage/save_folder.h"
#include "storage/settings.h"

// Opens the yard's modes, and gives the session their saves.
class YardLibrary : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // The level of the run, or 0 if there is no run to go on with.
    Q_PROPERTY(int runLevel READ runLevel NOTIFY changed)
    Q_PROPERTY(bool hasOwnYard READ hasOwnYard NOTIFY changed)

public:
    // Loads the saved games, and opens none.
    YardLibrary(YardModel& yard, SaveFolder& saves, Settings& settings, QObject* parent = nullptr);

    static QString saveName(yard::Mode mode);

    int runLevel() const;
    bool hasOwnYard() const { return gameOf(yard::Mode::Own) != nullptr; }

    // Where the player left off; the first time, a new run.
    void resume();
    void startRun(std::uint64_t seed, int level);
    Q_INVOKABLE void newRun();
    Q_INVOKABLE void newRunFrom(int level);
    Q_INVOKABLE void openRun();
    Q_INVOKABLE void openDaily() { openDay(calendar::today()); }
    void openDay(int day);
    // Goes on with an unfinished practice of that level, or deals a new yard.
    Q_INVOKABLE void practise(int level);
    Q_INVOKABLE void practiseAnother();
    Q_INVOKABLE void openOwnYard();
    // The yard must be solvable. Play begins on the best line of a short search, and a longer one
    // of so many states goes on meanwhile.
    void playOwnYard(const yard::State& fresh, std::uint64_t states = YardProver::statesInPlay);
    bool isProving() const { return m_prover.isProving(); }
    // What is wrong with the code. Empty if its yard is on its way.
    Q_INVOKABLE QString playCode(const QString& text);

signals:
    void changed();

private:
    const yard::Game* gameOf(yard::Mode mode) const;
    void dealPractice(int level);
    void begin(yard::Setup setup);
    std::vector<yard::Game> load(const QString& name);
    void save(const yard::Game& game, bool hasChanged);
    void remember();

    YardModel& m_yard;
    SaveFolder& m_saves;
    Settings& m_settings;
    YardProver m_prover;
};
