#pragma once

#include "core/play_rules.h"

#include <optional>
#include <vector>

// Where a player lost par, or where they lost the puzzle if no way leads on.
template <core::Rules R>
struct Setback {
    using Position = R::Position;
    using Plan = R::Plan;

    // The last position from which par was within reach, and the steps of undo that lead there.
    Position before{};
    int undos = 0;
    // It compares the way on from there with the way that the player took.
    core::Verdict<typename R::Move> verdict{};

    static bool reachesPar(const Position& from, const Plan& plan)
    {
        const core::Standing standing = R::standingOf(from);
        return plan.length() > 0 && standing.moves + plan.length() <= standing.par;
    }

    // The positions of the try in play. Its start comes first, even if the history has lost it.
    static std::vector<Position> tryOf(const core::History<Position>& game)
    {
        const Position* first = &game.current();
        while (first > game.entries().data() && R::standingOf(first[-1]).moves > 0 &&
               R::standingOf(first[-1]).moves < R::standingOf(*first).moves) {
            --first;
        }
        std::vector<Position> positions{R::restarted(game.current())};
        positions.insert(positions.end(), first, &game.current() + 1);
        return positions;
    }

    // `onward` is the best plan from the last position, and misses par. Par that is lost stays
    // lost, so this halves its way to the place.
    static Setback in(const std::vector<Position>& tried, Plan onward, const core::Budget& budget)
    {
        std::size_t good = 0;
        std::size_t bad = tried.size() - 1;
        Plan best{R::solutionOf(tried.front())};
        const bool anyWinWillDo = !R::leadsOn(onward);
        while (bad - good > 1 && !budget.stopped()) {
            const std::size_t middle = (good + bad) / 2;
            const Plan plan =
                std::optional<Plan>(R::search(tried[middle], {}, budget)).value_or(Plan());
            const bool reaches = anyWinWillDo ? plan.proven : reachesPar(tried[middle], plan);
            (reaches ? good : bad) = middle;
            (reaches ? best : onward) = plan;
        }
        if constexpr (R::keepsSteps) {
            onward.moves.insert(onward.moves.begin(), tried[bad].step.begin(),
                                tried[bad].step.end());
        }
        return {tried[good],
                static_cast<int>(tried.size() - 1 - good),
                {.best = best.moves, .worse = onward.moves}};
    }
};
