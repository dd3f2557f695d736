#pragma once

#include "core/budget.h"

#include <optional>
#include <span>
#include <vector>

// Hints and reviews for any puzzle in which every move can be taken back.
namespace core {

// A way to finish from some position.
template <typename Move>
struct Line {
    std::vector<Move> moves;
    // There is none shorter.
    bool proven = false;

    int length() const { return static_cast<int>(moves.size()); }
    bool operator==(const Line&) const = default;

    // Becomes the line after a move: the rest of it, or else the way back on to it.
    void follow(Move played, Move back)
    {
        if (!moves.empty() && moves.front() == played) {
            moves.erase(moves.begin());
        } else {
            moves.insert(moves.begin(), back);
            proven = false;
        }
    }
};

template <typename Move>
struct Verdict {
    // By how many moves it lengthened the shortest finish: 0, 1 or 2. Empty if the budget did not
    // stretch to a proof on both sides of it.
    std::optional<int> cost{};
    // The first move of a shortest finish from the same position, if this one had a cost.
    std::optional<Move> better{};
    // With `better`: that finish, and the shortest one that begins with the move played.
    std::vector<Move> best{};
    std::vector<Move> worse{};
};

// Judges legal moves from a position whose best line is known. `play(move)` makes a move and gives
// the one that takes it back; `search(known, budget)` gives the best line from there. Each position
// gets the budget's states, and the budget's `spent` counts the moves judged so far.
template <typename Move, typename Play, typename Search>
std::vector<Verdict<Move>> judge(Line<Move> line, std::span<const Move> moves, Play play,
                                 Search search, const Budget& budget)
{
    std::vector<Verdict<Move>> verdicts;
    for (const Move played : moves) {
        if (budget.stopped()) {
            break;
        }
        Line<Move> next = line;
        next.follow(played, play(played));
        if (!next.proven) {
            next = search(next, Budget{budget.states, budget.stop});
        }
        Verdict<Move>& verdict = verdicts.emplace_back();
        if (line.proven && next.proven) {
            const int cost = 1 + next.length() - line.length();
            verdict.cost = cost;
            if (cost > 0 && !line.moves.empty()) {
                verdict.better = line.moves.front();
                verdict.best = line.moves;
                verdict.worse = next.moves;
                verdict.worse.insert(verdict.worse.begin(), played);
            }
        }
        line = std::move(next);
        if (budget.spent != nullptr) {
            *budget.spent = verdicts.size();
        }
    }
    return verdicts;
}

} // namespace core
