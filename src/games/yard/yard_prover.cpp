#include "games/yard/yard_prover.h"

#include "games/yard/rules/code.h"

YardProver::YardProver(YardModel& yard, QObject* parent) : QObject(parent), m_yard(yard)
{
    connect(&yard, &YardModel::realGameChanged, this, &YardProver::follow);
}

void YardProver::allow(const yard::State& fresh, std::uint64_t states)
{
    m_allowed[yard::codeOf(fresh)] = states;
}

void YardProver::follow()
{
    const std::optional<yard::Game>& game = m_yard.realGame();
    if (!game || game->current().setup->puzzle.proven) {
        m_task.cancel();
        return;
    }
    const yard::Puzzle& known = game->current().setup->puzzle;
    const std::string code = yard::codeOf(known.yard);
    if (std::exchange(m_code, code) == code && isProving()) {
        return;
    }
    m_task.cancel();
    if (const std::uint64_t states = m_allowed.try_emplace(code, statesInPlay).first->second;
        states > statesBeforePlay) {
        m_task.start([fresh = known.yard](
                         const core::Budget& budget) { return yard::puzzleFor(fresh, budget); },
                     [this, known](const yard::Puzzle& found) {
                         allow(known.yard, 0);
                         m_yard.improve(found.par() <= known.par() ? found : known);
                     },
                     states);
    }
}
