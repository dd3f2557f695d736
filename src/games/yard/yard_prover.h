#pragma once

#include "games/yard/rules/play.h"
#include "session/session.h"

// While a yard with no proven par is in play, looks for the proof in the background.
class YardProver {

public:
    // What a player waits for: a tenth of a second at most.
    static constexpr std::uint64_t statesBeforePlay = 100'000;
    static constexpr std::uint64_t statesInPlay = 4 * core::Budget::standard;

    explicit YardProver(Session<yard::Rules>& session) : m_session(session) {}

    bool isProving() const { return m_task.isRunning(); }
    // The most that the next search for that yard may take.
    void allow(const yard::State& fresh, std::uint64_t states);

    // Call it after each step.
    void follow();

private:
    void improve(const yard::Puzzle& puzzle);

    Session<yard::Rules>& m_session;
    Task m_task;
    // Of the yard that the search is for.
    std::string m_code;
    // By code. A search that has run its course is not run again.
    std::map<std::string, std::uint64_t> m_allowed;
};
