#include "games/maze/rules/solver/search.h"

#include "games/maze/rules/solver/turns.h"

#include <algorithm>

namespace maze {
namespace {

// An empty square that the marker has rolled over, and which must therefore stay empty.
constexpr auto passed = static_cast<Square>(8);

} // namespace

Search::Search(const Board& board, core::Budget budget)
    : m_board(board), m_budget(budget), m_turns(turnsToDoor(board))
{
}

Search::Findings Search::run(const Pass& pass)
{
    m_pass = pass;
    m_findings = {};
    const int start = m_board.start;
    if (m_turns[start] == unreachable) {
        return m_findings;
    }
    if (isArrow(m_board.squares[start])) {
        travel(start, m_turns[start]);
    } else {
        tryArrows(start, m_turns[start]);
    }
    return m_findings;
}

bool Search::spend()
{
    constexpr std::uint64_t pollEvery = 4096;
    if (!m_findings.complete || m_steps >= m_pass.until || m_budget.stopped()) {
        m_findings.complete = false;
        return false;
    }
    if (++m_steps % pollEvery == 0 && m_budget.spent != nullptr) {
        m_budget.spent->store(m_steps, std::memory_order_relaxed);
    }
    return true;
}

void Search::change(int square, Square now)
{
    m_changes.push_back({square, m_board.squares[square]});
    m_board.squares[square] = now;
}

// Sets off from the arrow on `at`, and puts the squares back afterwards.
void Search::travel(int at, int turns)
{
    const std::size_t mark = m_changes.size();
    int stride = 0;
    for (; m_board.contains(at) && spend(); at += stride) {
        const Square square = m_board.squares[at];
        if (square == Square::Wall) {
            break;
        }
        if (square == Square::OpenDoor) {
            found();
            break;
        }
        if (square == Square::Empty) {
            tryArrows(at, turns);
            change(at, passed);
        } else if (square != passed) {
            stride = isArrow(square) ? strideOf(square, m_board.width) : stride;
            change(at, afterLeaving(square));
        }
    }
    for (; m_changes.size() > mark; m_changes.pop_back()) {
        m_board.squares[m_changes.back().square] = m_changes.back().before;
    }
}

// `turns` is the least of turnsToDoor over the start and the arrows placed so far. The marker
// leaves one of those for the last time before its first door, so it needs at least that many more
// arrows.
void Search::tryArrows(int at, int turns)
{
    turns = std::min(turns, m_turns[at]);
    if (static_cast<int>(m_placed.size()) + 1 + turns > m_pass.mostArrows) {
        m_findings.wantsMore = true;
        return;
    }
    for (const Square direction : directions) {
        int& loose = m_board.loose[slotOf(direction)];
        if (loose == 0 || (m_pass.dice != nullptr && m_pass.dice->below(3) != 0)) {
            continue;
        }
        --loose;
        m_placed.push_back({at, direction});
        m_board.squares[at] = direction;
        travel(at, turns);
        m_board.squares[at] = Square::Empty;
        m_placed.pop_back();
        ++loose;
    }
}

void Search::found()
{
    if (++m_findings.count == 1) {
        m_findings.first = m_placed;
    }
    m_findings.complete = m_pass.counts;
}

} // namespace maze
