#pragma once

#include "games/goods/rules/game.h"

#include <array>

// The campaign: fixed jobs at eight stops, and which of them a player may take. Stops count from 1,
// and a job is known by its index in jobs().
namespace goods::line {

inline constexpr int lastStop = 8;
inline constexpr int jobsAtAStop = 12;
inline constexpr int jobCount = lastStop * jobsAtAStop;
inline constexpr int solvedToGoOn = 6;
inline constexpr int keptOpen = 3;

struct Entry {
    // Such as "3-10". Saves know a job by it.
    std::string id;
    int stop = 0;
    bool optional = false;
    int par = 0;
    std::string name{};
    Job job{};
    // The job that it replaced, which a player who had begun that one may finish.
    std::optional<Job> former{};
};

// By job; 0 for one that is not solved.
using Stars = std::array<int, jobCount>;

// As branch-line.tsv lists them.
std::span<const Entry> jobs();
constexpr int firstOf(int stop)
{
    return (stop - 1) * jobsAtAStop;
}
std::optional<int> indexOf(std::string_view id);
Puzzle puzzleOf(int job);

int solvedAt(const Stars& stars, int stop);
bool isStopOpen(const Stars& stars, int stop);
// So many more jobs of its stop must be solved before that one can open.
int jobsBefore(const Stars& stars, int job);
// It is solved, or among the first unsolved of an open stop. The optional ones come last.
bool isOpen(const Stars& stars, int job);
// All but the optional jobs are solved.
bool isFinished(const Stars& stars, int stop);
bool isLineFinished(const Stars& stars);
// What to offer after that job: the next stop's first, if this one has just opened it. Empty once
// nothing of its kind is left.
std::optional<int> nextAfter(const Stars& stars, int job);

} // namespace goods::line
