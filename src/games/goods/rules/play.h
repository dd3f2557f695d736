#pragma once

#include "core/play_rules.h"
#include "games/goods/rules/code.h"
#include "games/goods/rules/game.h"

namespace goods {

struct Rules : core::UsualRules<Rules, Position, Move> {
    static constexpr std::uint64_t searchStates = standardStates;
    static constexpr auto restarted = goods::restarted;
    static constexpr auto movesOf = goods::movesOf;
    static constexpr auto reverseOf = goods::reverseOf;

    static auto played(const Position& position, Move move)
    {
        return goods::played(position, {&move, 1});
    }
    static std::vector<int> numbersOf(Move move) { return {move.track, move.taken + maxHeadshunt}; }

    static Move moveOf(std::vector<int> numbers)
    {
        numbers.resize(2);
        return {numbers[0], numbers[1] - maxHeadshunt};
    }

    static std::string codeOf(const Position& position)
    {
        return goods::codeOf(position.puzzle->job);
    }
    static Line solutionOf(const Position& position) { return position.puzzle->solution; }

    static core::Standing standingOf(const Position& position)
    {
        using Par = core::Standing::Par;
        const Puzzle& puzzle = *position.puzzle;
        const bool proven = puzzle.solution.proven;
        return {.moves = position.state.count,
                .par = puzzle.par(),
                .parIs = proven             ? Par::Proven
                         : puzzle.par() > 0 ? Par::BestFound
                                            : Par::Unknown,
                .atLeast = puzzle.atLeast,
                .target = proven ? puzzle.target() : 0,
                .help = position.help,
                .won = isWon(position),
                .stars = starsFor(position),
                .onRails = true};
    }

    static std::string keyOf(const Position& position)
    {
        const std::optional<int> day = position.puzzle->day;
        return day ? std::to_string(*day) : codeOf(position);
    }

    static bool hasChoice(const Position& position)
    {
        return legalMoves(position.puzzle->job.yard, position.state).size() > 1;
    }

    static Line search(const Position& from, const std::optional<Line>& known, core::Budget budget)
    {
        Solver solver;
        return bestLine(solver, from.puzzle->job.yard, from.state, known, budget);
    }

    static auto review(const Position& any, std::span<const Move> moves, core::Budget budget)
    {
        return goods::review(*any.puzzle, moves, budget);
    }
};

} // namespace goods
