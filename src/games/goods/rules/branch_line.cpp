#include "games/goods/rules/branch_line.h"

#include "games/goods/rules/code.h"

#include <algorithm>
#include <numeric>
#include <sstream>

namespace goods::line {
namespace {

constexpr const char* table =
#include "branch_line_table.inc"
    ;

std::vector<Entry> readTable()
{
    std::vector<Entry> entries;
    std::istringstream rows(table);
    for (std::string row; std::getline(rows, row);) {
        if (!row.empty() && !row.starts_with('#')) {
            std::istringstream cells(row);
            std::array<std::string, 6> cell;
            for (std::string& each : cell) {
                std::getline(cells, each, '\t');
            }
            const auto& [id, kind, par, name, code, former] = cell;
            entries.push_back({id, std::stoi(id), kind == "optional", std::stoi(par), name,
                               *readLine(code),
                               former.empty() ? std::nullopt : std::optional(*readLine(former))});
        }
    }
    return entries;
}

// In the order in which they open.
std::vector<int> unsolvedAt(const Stars& stars, int stop)
{
    std::vector<int> unsolved;
    for (const bool optional : {false, true}) {
        for (int job = firstOf(stop); job < firstOf(stop + 1); ++job) {
            if (stars.at(job) == 0 && jobs()[job].optional == optional) {
                unsolved.push_back(job);
            }
        }
    }
    return unsolved;
}

} // namespace

std::span<const Entry> jobs()
{
    static const std::vector<Entry> entries = readTable();
    return entries;
}

std::optional<int> indexOf(std::string_view id)
{
    const auto found = std::find_if(jobs().begin(), jobs().end(),
                                    [&](const Entry& each) { return each.id == id; });
    return found == jobs().end() ? std::nullopt
                                 : std::optional(static_cast<int>(found - jobs().begin()));
}

Puzzle puzzleOf(int job)
{
    const Job& wanted = jobs()[job].job;
    Solution solution = solve(wanted.yard, wanted.start);
    return {
        .job = wanted, .solution = {std::move(solution.moves), solution.proven}, .lineJob = job};
}

int solvedAt(const Stars& stars, int stop)
{
    return jobsAtAStop - static_cast<int>(unsolvedAt(stars, stop).size());
}

bool isStopOpen(const Stars& stars, int stop)
{
    return stop == 1 || solvedAt(stars, stop - 1) >= solvedToGoOn || solvedAt(stars, stop) > 0;
}

int jobsBefore(const Stars& stars, int job)
{
    const std::vector<int> unsolved = unsolvedAt(stars, jobs()[job].stop);
    const auto place = static_cast<int>(std::ranges::find(unsolved, job) - unsolved.begin());
    return stars.at(job) > 0 ? 0 : std::max(0, place + 1 - keptOpen);
}

bool isOpen(const Stars& stars, int job)
{
    return isStopOpen(stars, jobs()[job].stop) && jobsBefore(stars, job) == 0;
}

bool isFinished(const Stars& stars, int stop)
{
    const std::vector<int> unsolved = unsolvedAt(stars, stop);
    return unsolved.empty() || jobs()[unsolved.front()].optional;
}

bool isLineFinished(const Stars& stars)
{
    for (int stop = 1; stop <= lastStop; ++stop) {
        if (!isFinished(stars, stop)) {
            return false;
        }
    }
    return true;
}

std::optional<int> nextAfter(const Stars& stars, int job)
{
    const Entry& last = jobs()[job];
    if (last.stop < lastStop && solvedAt(stars, last.stop) == solvedToGoOn &&
        solvedAt(stars, last.stop + 1) == 0) {
        return firstOf(last.stop + 1);
    }
    // Onwards from that job, round its own stop and then round the line.
    std::vector<int> order(jobCount);
    std::iota(order.begin(), order.end(), 0);
    std::rotate(order.begin(), order.begin() + firstOf(last.stop), order.end());
    std::rotate(order.begin(), order.begin() + job % jobsAtAStop + 1, order.begin() + jobsAtAStop);
    const auto found = std::find_if(order.begin(), order.end(), [&](int each) {
        const bool suits =
            !jobs()[each].optional || (last.optional && jobs()[each].stop == last.stop);
        return suits && stars.at(each) == 0 && isOpen(stars, each);
    });
    return found == order.end() ? std::nullopt : std::optional(*found);
}

} // namespace goods::line
