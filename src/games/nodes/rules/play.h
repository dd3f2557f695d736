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
        return {position.puzzle, position.puzzle->puzzle.start, 0, position.helped};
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
                .helped = position.helped,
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
