#include "core/random.h"
#include "games/nodes/rules/code.h"
#include "games/nodes/rules/game.h"
#include "games/nodes/rules/hint.h"
#include "games/nodes/rules/levels.h"

#include <QLineF>
#include <QSet>
#include <QTest>

using namespace nodes;

namespace {

// In floating point, and so apart from the rules' own arithmetic.
double apart(Point a, Point b)
{
    return QLineF(a.x, a.y, b.x, b.y).length();
}

double apart(Point point, Point from, Point to)
{
    const QPointF along(to.x - from.x, to.y - from.y);
    const QPointF out(point.x - from.x, point.y - from.y);
    const double share = QPointF::dotProduct(out, along) / QPointF::dotProduct(along, along);
    return QLineF(out, along * std::clamp(share, 0.0, 1.0)).length();
}

bool allApart(const Points& some, const Points& others, double gap)
{
    return std::all_of(some.begin(), some.end(), [&](const Point& a) {
        return std::all_of(others.begin(), others.end(),
                           [&](const Point& b) { return &a == &b || apart(a, b) >= gap; });
    });
}

const char* faultOf(const Puzzle& puzzle, Size size)
{
    const auto [start, targets, hidden] = std::tie(puzzle.start, puzzle.targets, puzzle.hidden);
    if (std::ssize(start) != size.nodes || std::ssize(targets) != size.targets) {
        return "its size";
    }
    if (!allApart(hidden, hidden, 150) || !allApart(targets, targets, 50) ||
        !allApart(targets, hidden, 50) || !allApart(start, start, nodeGap)) {
        return "its spacing";
    }
    QSet<int> onBeam;
    int lines = 0;
    for (int stretch = 0; stretch < size.nodes; ++stretch) {
        int count = 0;
        for (int target = 0; target < size.targets; ++target) {
            if (apart(targets[target], hidden[stretch], hidden[(stretch + 1) % size.nodes]) < 1) {
                onBeam.insert(target);
                ++count;
            }
        }
        lines += count >= 3 ? 1 : 0;
    }
    if (onBeam.size() != size.targets || lines < size.lines || !lightsAll(hidden, targets)) {
        return "its hidden beam";
    }
    return lightsAll(start, targets) || !isSound(puzzle) ? "its start" : "";
}

Point anywhere(core::Random& random)
{
    const int x = random.below(fieldWidth);
    return {x, random.below(fieldHeight)};
}

// How many hints it takes to win, or 100 if they fail.
int hintsToWin(const Puzzle& puzzle, Points places)
{
    int count = 0;
    while (const auto next = hint(puzzle, places)) {
        const auto after = move(places, *next);
        if (!after || ++count == 100) {
            return 100;
        }
        places = *after;
    }
    return lightsAll(places, puzzle.targets) ? count : 100;
}

} // namespace

class NodesRulesTest : public QObject {
    Q_OBJECT

private slots:
    void tenThousandSeedsOfEachSizeKeepTheRules()
    {
        for (const int level : {1, 4, 7, 10, 13}) {
            for (int seed = 0; seed < 10'000; ++seed) {
                QCOMPARE(faultOf(deal(seed, level, sizeOf(level)), sizeOf(level)), "");
            }
            // The deal that ends any run of failed draws.
            QCOMPARE(faultOf(deal(99, level, sizeOf(level), 0), sizeOf(level)), "");
            QVERIFY(deal(99, level, sizeOf(level), 0) == deal(7, level, sizeOf(level), 0));
        }
    }

    void levelsGrowFromClassicToLargest()
    {
        QCOMPARE(QPoint(sizeOf(3).nodes, sizeOf(3).targets), QPoint(4, 5));
        QCOMPARE(QPoint(sizeOf(lastLevel).nodes, sizeOf(lastLevel).targets), QPoint(7, 15));
        QVERIFY(sizeOf(4).lines > 0);
        QVERIFY(deal(1, 1, classicSize) != deal(1, 2, classicSize));
    }

    void aTargetIsLitJustWhenTheBeamTouchesItsDisc()
    {
        QVERIFY(touches({100, 100}, {300, 100}, {200, 116}));
        QVERIFY(!touches({100, 100}, {300, 100}, {200, 117}));
        QVERIFY(!touches({100, 100}, {300, 100}, {317, 100}));
        core::Random random(1);
        for (int i = 0; i < 50'000; ++i) {
            const Points three{anywhere(random), anywhere(random), anywhere(random)};
            if (three[0] != three[1]) {
                QCOMPARE(touches(three[0], three[1], three[2]),
                         apart(three[2], three[0], three[1]) <= targetRadius + beamWidth / 2.0);
            }
        }
    }

    void anyArrangementThatLightsAllWins()
    {
        const Points targets{{200, 100}, {300, 200}, {200, 300}, {100, 200}};
        QVERIFY(lightsAll({{100, 100}, {300, 100}, {300, 300}, {100, 300}}, targets));
        QVERIFY(lightsAll({{200, 40}, {200, 400}, {400, 200}, {40, 200}}, targets));
        QCOMPARE(litCount({{100, 100}, {300, 100}, {100, 300}, {300, 300}}, targets), 2);
    }

    void refusesWhatWouldLoseANode()
    {
        const Points places{{100, 100}, {300, 100}, {300, 300}, {100, 300}};
        QCOMPARE(nodes::move(places, {4, {50, 50}}).error(), Refusal::UnknownNode);
        QCOMPARE(nodes::move(places, {0, {17, 50}}).error(), Refusal::OffField);
        QCOMPARE(nodes::move(places, {0, {261, 100}}).error(), Refusal::TooClose);
        QCOMPARE(nodes::move(places, {0, {100, 100}}).error(), Refusal::NoChange);
        QVERIFY(nodes::move(places, {0, {260, 100}}));
    }

    void aCarriedNodeStopsAtTheNearestFreePlace()
    {
        QVERIFY(nearestFree({-500, 9000}, {}) == (Point{18, 462}));
        QVERIFY(nearestFree({95, 100}, {{100, 100}}) == (Point{60, 100}));
        const Points corner{{18, 18}, {58, 18}, {18, 58}, {58, 58}, {98, 18}, {18, 98}};
        core::Random random(2);
        for (int i = 0; i < 100; ++i) {
            const Point wanted = anywhere(random);
            const Point place = nearestFree({wanted.x / 6, wanted.y / 5}, corner);
            QVERIFY(isOnField(place) && allApart({place}, corner, nodeGap));
        }
    }

    void hintsWinFromAnywhere()
    {
        core::Random random(3);
        for (int level = 1; level <= 15; ++level) {
            const Puzzle puzzle = deal(5, level, sizeOf(level));
            const int count = sizeOf(level).nodes;
            QVERIFY(hintsToWin(puzzle, puzzle.start) <= count + 1);

            // Each stands on or beside a hidden place, in the wrong order.
            Points muddled = puzzle.hidden;
            random.shuffle(muddled);
            for (Point& place : muddled) {
                place = nearestFree({place.x + level % 2 * 25, place.y}, {});
            }
            QVERIFY(hintsToWin(puzzle, muddled) <= 2 * count);
        }
    }

    void aHintKeepsThePlayersOwnArrangement()
    {
        const Puzzle puzzle{{},
                            {{200, 100}, {300, 200}, {200, 300}, {100, 200}},
                            {{200, 40}, {200, 400}, {400, 200}, {40, 200}}};
        QCOMPARE(hintsToWin(puzzle, {{100, 100}, {300, 100}, {300, 300}, {600, 440}}), 1);
    }

    void starsFollowMovesAndHelp()
    {
        Position position = openingOf({deal(1, 1, classicSize)});
        QCOMPARE(starsFor(position), 0);
        position.nodes = position.puzzle->puzzle.hidden;
        for (const QPoint movesAndStars : {QPoint(9, 1), {8, 2}, {5, 2}, {4, 3}}) {
            position.moves = movesAndStars.x();
            QCOMPARE(starsFor(position), movesAndStars.y());
        }
        position.help = core::Help::More;
        QCOMPARE(starsFor(position), 1);
    }

    void aCodeHoldsThePuzzleAndCatchesSlips()
    {
        const Puzzle puzzle = deal(1, 13, largestSize);
        const std::string code = codeOf(puzzle);
        const std::string typed = QString::fromStdString(code)
                                      .toLower()
                                      .insert(20, "\r\n ")
                                      .replace('0', 'o')
                                      .toStdString();
        QVERIFY(*readCode(std::string("\xEF\xBB\xBF# mine\n\"").append(typed).append("\"\n")) ==
                puzzle);
        for (std::size_t at = 3; at < code.size(); ++at) {
            std::string slip = code;
            slip[at] = slip[at] == '7' ? '8' : '7';
            QCOMPARE(readCode(slip).error(), core::CodeFault::Mistyped);
            QCOMPARE(readCode(code.substr(0, at)).error(), core::CodeFault::Mistyped);
        }
        QCOMPARE(readCode(" \n").error(), core::CodeFault::Missing);
        QCOMPARE(readCode("3,2:1,4,2,5,3").error(), core::CodeFault::OtherGame);
        QCOMPARE(readCode(code + std::string(1 << 20, ' ')).error(), core::CodeFault::TooLong);

        Puzzle unsolvable = puzzle;
        unsolvable.hidden[0].x += 9;
        QCOMPARE(readCode(codeOf(unsolvable)).error(), core::CodeFault::Mistyped);
    }
};

QTEST_APPLESS_MAIN(NodesRulesTest)
#include "tst_nodes_rules.moc"
