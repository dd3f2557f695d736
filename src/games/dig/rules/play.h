#pragma once

#include "core/play_rules.h"
#include "games/dig/rules/code.h"
#include "games/dig/rules/level_set.h"
#include "games/dig/rules/proof.h"
#include "games/dig/rules/search.h"

namespace dig {

// It is `proven` if it wins. An empty one is a proof that the dig is lost.
struct Way : core::Line<Slide> {
    // As a Proof has it.
    int beyondReach = -1;
};

struct Rules : core::UsualRules<Rules, Position, Slide, Way> {
    // Enough for a dig that has gone wrong, and little enough to spare a phone's battery.
    static constexpr std::uint64_t unaskedStates = 3'000'000;
    static constexpr bool canLosePar = true;
    static constexpr auto movesOf = slidesOf;

    static core::Result<Position, Refusal> played(const Position& position, Slide made)
    {
        const auto outcome = slide(position.state, made);
        if (!outcome) {
            return outcome.error();
        }
        return Position{position.puzzle, outcome->state, position.moves + 1, position.help};
    }

    static Position restarted(const Position& position)
    {
        return {position.puzzle, position.puzzle->start, 0, position.help};
    }
    // No board is 16 wide, so with that added a slide needs no sign.
    static std::vector<int> numbersOf(Slide slide)
    {
        return {2 * slide.line + (slide.isRow ? 1 : 0), slide.by + 16};
    }

    static Slide moveOf(std::vector<int> numbers)
    {
        numbers.resize(2);
        return {numbers[0] % 2 == 1, numbers[0] / 2, numbers[1] - 16};
    }

    static std::string codeOf(const Position& position)
    {
        return dig::codeOf(position.puzzle->start);
    }
    static core::Line<Slide> solutionOf(const Position& position)
    {
        return {position.puzzle->solution, true};
    }

    static core::Standing standingOf(const Position& position)
    {
        using Par = core::Standing::Par;
        const Site& site = *position.puzzle;
        // Anyone can write a code, so only our own levels' solutions are known to be the shortest.
        const bool proven = !site.solution.empty() &&
                            (site.number > 0 || core::numberIn(set::rows(), dig::codeOf(site)) > 0);
        return {.moves = position.moves,
                .par = slidesFor(3, site),
                .parIs = site.start.relics.empty() || slidesFor(3, site) == 0 ? Par::None
                         : proven                                             ? Par::Proven
                                                                              : Par::Aim,
                .target = slidesFor(2, site),
                .help = position.help,
                .won = isWon(position.state),
                .lost = isLost(position.state),
                .stars = starsFor(position)};
    }

    static core::Known<Plan> knownAfter(const Step& step, const Position& now,
                                        core::Known<Plan> known)
    {
        if (step.kind != core::StepKind::Move || !known.plan) {
            return UsualRules::knownAfter(step, now, {});
        }
        std::vector<Slide>& slides = known.plan->moves;
        if (slides.empty()) {
            // What is lost stays lost.
            return known;
        }
        // Two slides in opposite directions can come to the same.
        const Board& board = step.before.state.board;
        const bool follows =
            known.plan->proven && slid(board, slides.front()) == slid(board, step.moves.front());
        slides.erase(slides.begin());
        return follows && !slides.empty() ? known : core::Known<Plan>();
    }

    // Without any proof, only a player who asks gets a guess.
    static std::optional<Plan> search(const Position& from, const std::optional<Plan>& /*known*/,
                                      core::Budget budget)
    {
        const Proof proof = from.state.style == Style::Queued ? prove(from.state, budget) : Proof();
        if (proof.complete || !proof.slides.empty()) {
            return Plan{{proof.slides, !proof.isLost()}, proof.beyondReach};
        }
        if (budget.states <= unaskedStates) {
            return std::nullopt;
        }
        const auto [slides, wins] = dig::search(from.state, budget);
        return Plan{{slides, wins}};
    }
};

} // namespace dig
