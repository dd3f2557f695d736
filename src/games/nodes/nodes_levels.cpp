#include "games/nodes/nodes_levels.h"

#include "games/nodes/rules/level_set.h"
#include "games/nodes/rules/posts.h"

QStringList NodesLevels::groups()
{
    //: Posts are the places on which nodes stand. A screen is a small wall that stops the beam.
    return {tr("Posts"), tr("Fixed nodes"), tr("Dark lamps"), tr("Screens")};
}

QString NodesLevels::ideaOf(int level)
{
    return QStringList{
        tr("Nodes stand only on posts. Light every lamp, and move as few nodes as you can."),
        tr("A grey node is fixed to its post. Build the loop round it."),
        tr("A lamp with a cross must stay dark. Keep the beam off it."),
        tr("Each node shines towards the next. A screen stops the beam on its way.")}
        .value((level - 1) / nodes::set::groupSize);
}

QString NodesLevels::farewell()
{
    return tr("Every lamp in the lamp room is burning. The night trains will find their way.");
}

Sketch NodesLevels::sketchOf(int level)
{
    const nodes::Puzzle puzzle = nodes::set::levelOf(level);
    Sketch sketch(QSize(nodes::fieldWidth, nodes::fieldHeight));
    const auto discs = [&](const nodes::Points& points, int ink, int radius) {
        for (const auto [x, y] : points) {
            sketch.add(Sketch::Shape::Disc, ink,
                       QRect(x - radius, y - radius, 2 * radius, 2 * radius));
        }
    };
    const auto line = [&](nodes::Point from, nodes::Point to, int ink) {
        sketch.add(Sketch::Shape::Line, ink, QRect(from.x, from.y, to.x - from.x, to.y - from.y));
    };
    sketch.add(Sketch::Shape::Box, 0, QRect(0, 0, nodes::fieldWidth, nodes::fieldHeight));
    for (std::size_t node = 0; node < puzzle.start.size(); ++node) {
        const nodes::Point from = puzzle.start[node];
        line(from, nodes::reachOf(puzzle, from, puzzle.start[(node + 1) % puzzle.start.size()]), 4);
    }
    for (const nodes::Screen& screen : puzzle.screens) {
        line(screen.from, screen.to, 5);
    }
    discs(puzzle.posts, 1, 12);
    discs(puzzle.targets, 2, 18);
    discs(puzzle.dark, 3, 18);
    discs(puzzle.start, 4, 22);
    return sketch;
}
