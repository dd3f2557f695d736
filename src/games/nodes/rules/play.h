#pragma once

#include "core/play_rules.h"
#include "games/nodes/rules/code.h"
#include "games/nodes/rules/game.h"
#include "games/nodes/rules/hint.h"
#include "games/nodes/rules/posts.h"

namespace nodes {

struct Rules : core::UsualRules<Rules, Position, Move> {
    static constexpr std::uint64_t searchStates = 0;

    static core::Result<Position, Refusal> played(const Position& position, Move made)
    {
        const auto after = move(position.puzzle->puzzle, position.nodes, made);
        if (!after) {
            return after.error();
        }
        return movedTo(position, *after);
    }

    static Position restarted(const Position& position)
    {
        return {position.puzzle, position.puzzle->puzzle.start, 0, position.help};
    }
    // On posts only the end counts, so this is the plainest way there.
    static std::vector<Move> movesOf(const Game& game)
    {
        Puzzle puzzle = game.current().puzzle->puzzle;
        puzzle.hidden = game.current().nodes;
        return puzzle.posts.empty() ? std::vector<Move>() : wayFrom(puzzle, puzzle.start);
    }

    static std::vector<int> numbersOf(Move move) { return {move.node, move.to.x, move.to.y}; }

    static Move moveOf(std::vector<int> numbers)
    {
        numbers.resize(3);
        return {numbers[0], {numbers[1], numbers[2]}};
    }

    static std::string codeOf(const Position& position)
    {
        return nodes::codeOf(position.puzzle->puzzle);
    }

    static core::Standing standingOf(const Position& position)
    {
        using Par = core::Standing::Par;
        const Puzzle& puzzle = position.puzzle->puzzle;
        return {.moves = position.moves,
                .par = parOf(puzzle),
                .parIs = puzzle.posts.empty() ? Par::Aim : Par::Proven,
                .target = targetOf(puzzle),
                .help = position.help,
                .won = isSolved(position),
                .stars = starsFor(position)};
    }

    static Plan solutionOf(const Position& position)
    {
        const Puzzle& puzzle = position.puzzle->puzzle;
        return puzzle.posts.empty() ? Plan() : Plan{wayFrom(puzzle, puzzle.start), true};
    }

    static Plan search(const Position& from, const std::optional<Plan>& /*known*/,
                       core::Budget /*budget*/)
    {
        const Puzzle& puzzle = from.puzzle->puzzle;
        if (!puzzle.posts.empty()) {
            return {wayFrom(puzzle, from.nodes)};
        }
        const std::optional<Move> next = hint(puzzle, from.nodes);
        return next ? Plan{{*next}} : Plan();
    }
};

} // namespace nodes
