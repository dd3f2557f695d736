#include "games/nodes/rules/posts.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace nodes {
namespace {

bool has(const Points& points, Point point)
{
    return std::find(points.begin(), points.end(), point) != points.end();
}

int cross(Point origin, Point a, Point b)
{
    return (a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x);
}

// The lamps that one stretch lights, a bit each.
unsigned litBy(const Puzzle& puzzle, Point from, Point to, const Points& lamps)
{
    const Point end = reachOf(puzzle, from, to);
    unsigned bits = 0;
    for (std::size_t i = 0; i < lamps.size(); ++i) {
        bits |= touches(from, end, lamps[i]) ? 1U << i : 0;
    }
    return bits;
}

// Places the nodes in their order, by the posts' indices.
class Arranger {
public:
    explicit Arranger(const Puzzle& puzzle) : m_puzzle(puzzle), m_at(puzzle.start.size())
    {
        for (std::size_t from = 0; from < puzzle.posts.size(); ++from) {
            for (std::size_t to = 0; to < puzzle.posts.size(); ++to) {
                const Point a = puzzle.posts[from];
                const Point b = puzzle.posts[to];
                m_lit[from][to] = litBy(puzzle, a, b, puzzle.targets) |
                                  (litBy(puzzle, a, b, puzzle.dark) != 0 ? spoilt : 0);
            }
        }
    }

    std::vector<Points> movingAtMost(int moves)
    {
        place(0, moves, 0, 0);
        return std::move(m_found);
    }

private:
    static constexpr unsigned spoilt = 1U << 31;

    void place(std::size_t node, int moves, unsigned taken, unsigned lit)
    {
        if (node == m_at.size()) {
            if ((lit | m_lit[m_at.back()][m_at.front()]) == (1U << m_puzzle.targets.size()) - 1) {
                Points& nodes = m_found.emplace_back(node);
                std::transform(m_at.begin(), m_at.end(), nodes.begin(),
                               [&](std::size_t post) { return m_puzzle.posts[post]; });
            }
            return;
        }
        const bool mayMove = moves > 0 && !isFixed(m_puzzle, static_cast<int>(node));
        for (std::size_t post = 0; post < m_puzzle.posts.size(); ++post) {
            const bool stays = m_puzzle.posts[post] == m_puzzle.start[node];
            const unsigned more = node > 0 ? m_lit[m_at[node - 1]][post] : 0;
            if ((stays || mayMove) && (taken >> post & 1) == 0 && (more & spoilt) == 0) {
                m_at[node] = post;
                place(node + 1, moves - (stays ? 0 : 1), taken | 1U << post, lit | more);
            }
        }
    }

    const Puzzle& m_puzzle;
    std::array<std::array<unsigned, mostPosts>, mostPosts> m_lit{};
    std::vector<std::size_t> m_at;
    std::vector<Points> m_found;
};

} // namespace

bool isFixed(const Puzzle& puzzle, int node)
{
    return node >= 0 && node < mostPostedNodes && (puzzle.fixed >> node & 1) != 0;
}

Point reachOf(const Puzzle& puzzle, Point from, Point to)
{
    Point end = to;
    for (const Screen& screen : puzzle.screens) {
        const std::int64_t before = cross(screen.from, screen.to, from);
        const std::int64_t after = cross(screen.from, screen.to, to);
        const std::int64_t left = cross(from, to, screen.from);
        if (before * after < 0 && left * cross(from, to, screen.to) <= 0) {
            const auto part = [&](int a, int b) {
                return a + static_cast<int>((b - a) * before / (before - after));
            };
            const Point hit{part(from.x, to.x), part(from.y, to.y)};
            end = squaredDistance(from, hit) < squaredDistance(from, end) ? hit : end;
        }
    }
    return end;
}

bool isLit(const Puzzle& puzzle, const Points& nodes, Point lamp)
{
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (touches(nodes[i], reachOf(puzzle, nodes[i], nodes[(i + 1) % nodes.size()]), lamp)) {
            return true;
        }
    }
    return false;
}

int litCount(const Puzzle& puzzle, const Points& nodes, const Points& lamps)
{
    return static_cast<int>(std::count_if(lamps.begin(), lamps.end(),
                                          [&](Point lamp) { return isLit(puzzle, nodes, lamp); }));
}

bool solves(const Puzzle& puzzle, const Points& nodes)
{
    return litCount(puzzle, nodes, puzzle.targets) == std::ssize(puzzle.targets) &&
           litCount(puzzle, nodes, puzzle.dark) == 0;
}

int nodeAt(const Points& nodes, Point place)
{
    return has(nodes, place) ? static_cast<int>(std::ranges::find(nodes, place) - nodes.begin())
                             : -1;
}

core::Result<Points, Refusal> move(const Puzzle& puzzle, const Points& nodes, Move move)
{
    if (isFixed(puzzle, move.node)) {
        return Refusal::Fixed;
    }
    if (!puzzle.posts.empty() && !has(puzzle.posts, move.to)) {
        return Refusal::NoPost;
    }
    const int other = nodeAt(nodes, move.to);
    if (other < 0 || other == move.node || move.node < 0 || move.node >= std::ssize(nodes)) {
        return nodes::move(nodes, move);
    }
    if (isFixed(puzzle, other)) {
        return Refusal::Fixed;
    }
    Points swapped = nodes;
    std::swap(swapped[move.node], swapped[other]);
    return swapped;
}

int movedNodes(const Puzzle& puzzle, const Points& nodes)
{
    int moved = 0;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        moved += nodes[i] != puzzle.start[i] ? 1 : 0;
    }
    return moved;
}

bool canStand(const Puzzle& puzzle, const Points& nodes)
{
    bool can = nodes.size() == puzzle.start.size() && areSpaced(nodes, nodeGap);
    for (int node = 0; can && !puzzle.posts.empty() && node < std::ssize(nodes); ++node) {
        can = has(puzzle.posts, nodes[node]) &&
              (!isFixed(puzzle, node) || nodes[node] == puzzle.start[node]);
    }
    return can;
}

std::vector<Points> shortestSolutions(const Puzzle& puzzle)
{
    Arranger arranger(puzzle);
    std::vector<Points> found;
    for (int moves = 0; found.empty() && moves <= std::ssize(puzzle.start); ++moves) {
        found = arranger.movingAtMost(moves);
    }
    return found;
}

std::vector<Move> wayFrom(const Puzzle& puzzle, Points nodes)
{
    std::vector<Move> way;
    while (!solves(puzzle, nodes) && nodes != puzzle.hidden) {
        std::optional<Move> next;
        int inTheWay = 0;
        for (int node = 0; !next && node < std::ssize(nodes); ++node) {
            if (!has(nodes, puzzle.hidden[node])) {
                next = {node, puzzle.hidden[node]};
            }
            inTheWay = nodes[node] != puzzle.hidden[node] ? node : inTheWay;
        }
        way.push_back(next.value_or(Move{inTheWay, puzzle.hidden[inTheWay]}));
        nodes = *move(puzzle, nodes, way.back());
    }
    return way;
}

std::vector<int> lampsInLine(const Puzzle& puzzle, const Points& nodes)
{
    std::vector<int> most;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const std::size_t next = (node + 1) % nodes.size();
        const unsigned bits =
            litBy(puzzle, puzzle.hidden[node], puzzle.hidden[next], puzzle.targets);
        std::vector<int> lamps;
        for (int lamp = 0; lamp < std::ssize(puzzle.targets); ++lamp) {
            if ((bits >> lamp & 1) != 0) {
                lamps.push_back(lamp);
            }
        }
        const bool inPlace =
            nodes[node] == puzzle.hidden[node] && nodes[next] == puzzle.hidden[next];
        most = !inPlace && lamps.size() > most.size() ? lamps : most;
    }
    return most;
}

} // namespace nodes
