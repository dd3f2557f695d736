#pragma once

#include "games/yard/yard_model.h"

// While a yard with no proven par is in play, looks for the proof in the background.
class YardProver : public QObject {
    Q_OBJECT

public:
    // What a player waits for: a tenth of a second at most.
    static constexpr std::uint64_t statesBeforePlay = 100'000;
    static constexpr std::uint64_t statesInPlay = 4 * core::Budget::standard;

    YardProver(YardModel& yard, QObject* parent);

    bool isProving() const { return m_task.isRunning(); }
    // The most that the next search for that yard may take.
    void allow(const yard::State& fresh, std::uint64_t states);

private:
    void follow();

    YardModel& m_yard;
    Task m_task;
    // Of the yard that the job is for.
    std::string m_code;
    // By code. A search that has run its course is not run again.
    std::map<std::string, std::uint64_t> m_allowed;
};
