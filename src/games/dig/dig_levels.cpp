#include "games/dig/dig_levels.h"

#include "games/dig/rules/level_set.h"

QStringList DigLevels::groups()
{
    //: A queue is the row of blocks that waits above a column.
    return {tr("Queues"), tr("Rock"), tr("Four in a line"), tr("All of it together")};
}

QString DigLevels::ideaOf(int level)
{
    if (level == dig::set::chainLesson) {
        return tr("Blocks that fall into a set vanish too: that is a chain. Hold a line still to "
                  "see all that will follow.");
    }
    return QStringList{tr("The blocks above each column fall in next. After them comes brown "
                          "rubble, which never makes a set."),
                       tr("Rock locks its row and column. A set that touches it breaks it."),
                       tr("Here, four alike in a straight line clear that whole row or column."),
                       tr("A line of four breaks any rock in its row or column too.")}
        .value((level - 1) / dig::set::groupSize);
}

QString DigLevels::farewell()
{
    return tr("The last trench is dug and every find is labelled. The museum is sending a wagon.");
}

Sketch DigLevels::sketchOf(int level)
{
    const dig::State state = dig::set::levelOf(level).start;
    const int side = state.board.side;
    const auto squareOf = [&](int cell) { return QRectF(QRect(cell % side, cell / side, 1, 1)); };
    Sketch sketch(QSize(side, side));
    sketch.add(Sketch::Shape::Box, 0, QRect(0, 0, side, side));
    for (int cell = 0; cell < state.board.cells(); ++cell) {
        sketch.add(Sketch::Shape::Box, state.board.blocks[cell],
                   squareOf(cell).adjusted(0.07, 0.07, -0.07, -0.07));
    }
    for (const dig::Relic& relic : state.relics) {
        sketch.add(Sketch::Shape::Disc, dig::rubble + 1,
                   squareOf(relic.cell).adjusted(0.22, 0.22, -0.22, -0.22));
    }
    return sketch;
}
