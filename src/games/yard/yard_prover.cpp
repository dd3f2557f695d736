#include "games/yard/yard_prover.h"

void YardProver::allow(const yard::State& fresh, std::uint64_t states)
{
    m_allowed[yard::codeOf(fresh)] = states;
}

void YardProver::follow()
{
    const std::optional<yard::Game>& game = m_session.realGame();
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
                         improve(found.par() <= known.par() ? found : known);
                     },
                     states);
    }
}

// Gives the yard a better solution, or a proof. Play goes on as it was.
void YardProver::improve(const yard::Puzzle& puzzle)
{
    std::map<std::shared_ptr<const yard::Setup>, std::shared_ptr<const yard::Setup>> better;
    m_session.amend([&](yard::Position& each) {
        if (each.setup->puzzle.yard == puzzle.yard) {
            auto& replacement = better[each.setup];
            if (!replacement) {
                yard::Setup setup = *each.setup;
                setup.puzzle = puzzle;
                replacement = std::make_shared<const yard::Setup>(std::move(setup));
            }
            each.setup = replacement;
        }
    });
}
