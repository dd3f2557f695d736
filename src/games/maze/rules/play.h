#pragma once

#include "core/play_rules.h"
#include "games/maze/rules/code.h"
#include "games/maze/rules/game.h"
#include "games/maze/rules/hint.h"

namespace maze {

// A move lays all of the player's arrows anew.
struct Rules : core::UsualRules<Rules, Position, Arrows, Hint> {
    static constexpr bool winsLater = true;
    static constexpr std::uint64_t searchStates = standardStates;

    static core::Result<Position, Refusal> played(const Position& position, const Arrows& arrows)
    {
        if (const auto board = place(position.puzzle->board, arrows); !board) {
            return board.error();
        }
        return Position{position.puzzle, arrows, position.help};
    }

    static Position restarted(const Position& position)
    {
        return {position.puzzle, {}, position.help};
    }
    static std::vector<Arrows> movesOf(const Game& game) { return {game.current().placed}; }

    static std::vector<int> numbersOf(const Arrows& arrows)
    {
        std::vector<int> numbers;
        for (const auto [square, direction] : arrows) {
            numbers.push_back(4 * square + static_cast<int>(direction) - 1);
        }
        return numbers;
    }

    static Arrows moveOf(const std::vector<int>& numbers)
    {
        Arrows arrows;
        for (const int number : numbers) {
            arrows.push_back({number / 4, directions.at(number % 4)});
        }
        return arrows;
    }

    static std::string codeOf(const Position& position)
    {
        return maze::codeOf(position.puzzle->board);
    }
    static bool leadsOn(const Hint& hint) { return hint.plan.has_value(); }

    static std::optional<Arrows> firstMoveOf(const Hint& hint, const Position& from)
    {
        Arrows arrows = from.placed;
        std::erase_if(arrows, [&](Arrow each) { return each.square == hint.arrow.square; });
        if (hint.kind == Hint::Kind::Place) {
            arrows.push_back(hint.arrow);
        }
        return hint.kind == Hint::Kind::Place || hint.kind == Hint::Kind::TakeBack
                   ? std::optional(arrows)
                   : std::nullopt;
    }

    static core::Standing standingOf(const Position& position)
    {
        using Par = core::Standing::Par;
        const Solution& solution = position.puzzle->solution;
        const int par = solution.arrows ? static_cast<int>(solution.arrows->size()) : 0;
        return {.moves = static_cast<int>(position.placed.size()),
                .par = par,
                .parIs = solution.arrows ? (solution.proven ? Par::Proven : Par::BestFound)
                                         : (solution.proven ? Par::Impossible : Par::Unknown),
                .target = par + 1,
                .help = position.help,
                .won = wins(position.puzzle->board, position.placed),
                .stars = starsFor(position)};
    }

    static std::string keyOf(const Position& position)
    {
        return maze::keyOf(position.puzzle->board, position.puzzle->origin);
    }

    // Arrows that win leave nothing to tell but to start.
    static bool hasChoice(const Position& position)
    {
        return !wins(position.puzzle->board, position.placed);
    }

    static core::Line<Arrows> solutionOf(const Position& position)
    {
        const Solution& solution = position.puzzle->solution;
        return {solution.arrows ? std::vector<Arrows>(1, *solution.arrows) : std::vector<Arrows>(),
                solution.proven};
    }

    // The way to win that the last hint led to is still one, wherever the arrows are.
    static core::Known<Hint> knownAfter(const Step& step, const Position& now,
                                        core::Known<Hint> known)
    {
        return {step.before.puzzle == now.puzzle ? std::move(known.plan) : std::nullopt};
    }

    static Hint search(const Position& from, const std::optional<Hint>& last, core::Budget budget)
    {
        return hintFor(from.puzzle->board, from.placed,
                       last && last->plan ? last->plan : from.puzzle->solution.arrows, budget);
    }
};

} // namespace maze
