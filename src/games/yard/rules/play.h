#pragma once

#include "core/play_rules.h"
#include "games/yard/rules/code.h"
#include "games/yard/rules/game.h"
#include "games/yard/rules/line.h"
#include "games/yard/rules/review.h"

namespace yard {

// The legal moves, but for those that take a wagon back from the departure track.
inline std::vector<Move> choicesIn(const State& state)
{
    std::vector<Move> moves;
    const std::vector<Track> tracks = tracksOf(state);
    for (const Track from : tracks) {
        for (const Track to : tracks) {
            if (from != departure && !refusalOf(state, from, to)) {
                moves.push_back({from, to});
            }
        }
    }
    return moves;
}

// The daily yards and the lessons have a game for each. Any other mode has one game.
constexpr bool hasGameForEach(Mode mode)
{
    return mode == Mode::Daily || mode == Mode::Lesson;
}

struct Rules : core::UsualRules<Rules, Position, Move> {
    static constexpr std::string_view trackNames = "A12345D";
    static constexpr bool undoCrosses = false;
    static constexpr auto restarted = yard::restarted;
    static constexpr auto movesOf = yard::movesOf;

    static auto played(const Position& position, Move move) { return yard::played(position, move); }
    static std::vector<int> numbersOf(Move move)
    {
        return {static_cast<int>(trackNames.find(move.from.name)),
                static_cast<int>(trackNames.find(move.to.name))};
    }

    static Move moveOf(std::vector<int> numbers)
    {
        numbers.resize(2);
        return {{trackNames[numbers[0] % trackNames.size()]},
                {trackNames[numbers[1] % trackNames.size()]}};
    }

    static Move reverseOf(Move move) { return {move.to, move.from}; }
    static const void* puzzleOf(const Position& position) { return position.setup.get(); }
    static std::string codeOf(const Position& position)
    {
        return yard::codeOf(position.setup->puzzle.yard);
    }
    static bool hasChoice(const Position& position) { return choicesIn(position.yard).size() > 1; }

    static core::Standing standingOf(const Position& position)
    {
        using Par = core::Standing::Par;
        const LevelResult result = resultOf(position);
        const bool proven = position.setup->puzzle.proven;
        const bool won = isSolved(position.yard);
        return {.moves = result.moves,
                .par = result.par,
                .parIs = proven ? Par::Proven : Par::BestFound,
                .target = proven ? result.target() : 0,
                .help = result.help,
                .won = won,
                .lost = position.ended && !won,
                .stars = won && proven ? starsFor(result) : 0,
                .onRails = true};
    }

    static std::string keyOf(const Position& position)
    {
        const Setup& setup = *position.setup;
        return hasGameForEach(setup.mode)
                   ? std::to_string(setup.mode == Mode::Daily ? setup.day : setup.level)
                   : std::string();
    }

    static bool isUnderWay(const Position& position)
    {
        return position.setup->mode == Mode::Run
                   ? !position.ended &&
                         (position.yard.count > 0 || !position.setup->run.cleared.empty())
                   : UsualRules::isUnderWay(position);
    }

    static Line solutionOf(const Position& position)
    {
        return {position.setup->puzzle.solution, position.setup->puzzle.proven};
    }

    static Line search(const Position& from, const std::optional<Line>& known, core::Budget budget)
    {
        return bestLine(from.yard, known, budget);
    }

    static auto review(const Position& any, std::span<const Move> moves, core::Budget budget)
    {
        return yard::review(any.setup->puzzle, moves, budget);
    }
};

} // namespace yard
