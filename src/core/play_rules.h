#pragma once

#include "core/history.h"
#include "core/line.h"
#include "core/standing.h"

#include <concepts>
#include <string>

namespace core {

enum class StepKind : std::uint8_t {
    Move,
    Undo,
    Redo,
    Start, // a puzzle is begun or restarted
    Jump,  // another game is in sight
    Note,  // the pieces stand as they did, but help was seen or a search began or ended
};

// One change to a game in play.
template <typename Position, typename Move>
struct Step {
    StepKind kind = StepKind::Note;
    Position before{};
    // They led from `before` to the position in play. After an undo or a redo they are known only
    // if the game's positions keep their `step`.
    std::vector<Move> moves{};
    // It has won the real game.
    bool wins = false;
};

// What is known of the way on from a position.
template <typename Plan>
struct Known {
    std::optional<Plan> plan{};
    // Searching again would gain nothing.
    bool settled = false;
};

// What a game must state, for the session to play it. Its Position has a `help`.
template <typename R>
concept Rules = requires(const R::Position& position, const R::Move& move, Budget budget) {
    { *R::played(position, move) } -> std::convertible_to<typename R::Position>;
    { R::restarted(position) } -> std::same_as<typename R::Position>;
    { R::standingOf(position) } -> std::same_as<Standing>;
    { R::codeOf(position) } -> std::same_as<std::string>;
    // From the puzzle's start. It is empty if none is known.
    { R::solutionOf(position) } -> std::same_as<Line<typename R::Move>>;
    // A move as a few small numbers, for a solution's code. Any numbers give some move.
    { R::numbersOf(move) } -> std::same_as<std::vector<int>>;
    { R::moveOf(std::vector<int>()) } -> std::same_as<typename R::Move>;
    // The moves that lead from the puzzle's start to the position in play, as far as they are
    // known.
    { R::movesOf(History(position)) } -> std::same_as<std::vector<typename R::Move>>;
    // For a hint. The second argument is the best plan known so far.
    { R::search(position, {}, budget) } -> std::convertible_to<std::optional<typename R::Plan>>;
};

// The rest of a game's rules, as most games have them. A game derives from it, and states again
// what differs. One whose positions keep their `step` adds `reverseOf` and `review`.
template <typename Game, typename GamePosition, typename GameMove,
          typename GamePlan = Line<GameMove>>
struct UsualRules {
    using Position = GamePosition;
    using Move = GameMove;
    using Plan = GamePlan;
    using Step = core::Step<Position, Move>;

    static constexpr bool keepsSteps = requires(Position position) { position.step; };
    // No move ever comes off the count, so one can put par out of reach.
    static constexpr bool canLosePar = keepsSteps;
    // Undo from the start of a game leads to the game that was in play before it.
    static constexpr bool undoCrosses = true;
    // A winning position has yet to be played out, as a maze's arrows have.
    static constexpr bool winsLater = false;
    // The budget of a search. With 0, a hint is found at once and needs no other thread.
    static constexpr std::uint64_t searchStates = Budget::standard;
    static constexpr std::uint64_t unaskedStates = Budget::standard;

    // One address for all positions since the puzzle was begun.
    static const void* puzzleOf(const Position& position) { return position.puzzle.get(); }
    // Each key has a game of its own in its mode. Puzzles with an empty key share one history.
    static std::string keyOf(const Position& position) { return Game::codeOf(position); }

    // Whether losing that game would matter.
    static bool isUnderWay(const Position& position)
    {
        const Standing standing = Game::standingOf(position);
        return standing.moves > 0 && !standing.isOver();
    }

    // A hint is free unless both of these hold.
    static bool hasChoice(const Position& /*position*/) { return true; }
    static bool leadsOn(const Plan& plan) { return !plan.moves.empty(); }
    // The move that follows a hint, if there is one to make.
    static std::optional<Move> firstMoveOf(const Plan& plan, const Position& /*from*/)
    {
        return leadsOn(plan) ? std::optional(plan.moves.front()) : std::nullopt;
    }

    static Known<Plan> knownAfter(const Step& step, const Position& now, const Known<Plan>& before)
    {
        if (Game::standingOf(now).moves == 0) {
            const Plan solution{Game::solutionOf(now)};
            return leadsOn(solution) ? Known<Plan>{solution, true} : Known<Plan>();
        }
        if constexpr (keepsSteps) {
            if (Known<Plan> known = before;
                known.plan && leadsOn(*known.plan) && !step.moves.empty()) {
                for (const Move& move : step.moves) {
                    const int length = known.plan->length();
                    known.plan->follow(move, Game::reverseOf(move));
                    known.settled = known.settled && known.plan->length() < length;
                }
                return known;
            }
        }
        return {};
    }

private:
    UsualRules() = default;
    friend Game;
};

} // namespace core
