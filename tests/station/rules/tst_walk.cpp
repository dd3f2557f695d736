#include "app/catalogue.h"
#include "core/random.h"
#include "station/rules/rewards.h"
#include "station/rules/route.h"

#include <QLineF>
#include <QRectF>
#include <QTest>

using namespace station;

namespace {

QPoint qt(Point point)
{
    return {point.x, point.y};
}

// Every place that the walker stands on, the first included. It gives up on a walk that circles.
QList<QPoint> footsteps(Point from, const std::vector<Point>& goals)
{
    QList<QPoint> places{qt(from)};
    for (Walker walker = sent({from}, goals); walker.isWalking() && places.size() < 1000;) {
        walker = stepped(walker);
        places.append(qt(walker.at));
    }
    return places;
}

Point anywhere(core::Random& random, const Box& box)
{
    const int x = box.left + random.below(box.right - box.left + 1);
    return {x, box.top + random.below(box.bottom - box.top + 1)};
}

// The test's own: it samples the line.
bool staysFree(const Ground& land, QPointF from, QPointF to)
{
    const int samples = 1 + static_cast<int>(QLineF(from, to).length() / 2);
    for (int sample = 0; sample <= samples; ++sample) {
        const QPointF at = from + (to - from) * sample / samples;
        const auto inside = [&](const Box& box) {
            return at.x() > box.left && at.x() < box.right && at.y() > box.top &&
                   at.y() < box.bottom;
        };
        const Box& area = land.area;
        if (!inside({area.left - 1, area.top - 1, area.right + 1, area.bottom + 1}) ||
            std::any_of(land.obstacles.begin(), land.obstacles.end(), inside)) {
            return false;
        }
    }
    return true;
}

// Negative if a step leaves the free ground.
double lengthOf(const Ground& land, const QList<QPoint>& places)
{
    double length = 0;
    for (int i = 1; i < places.size(); ++i) {
        if (!staysFree(land, places[i - 1], places[i])) {
            return -1;
        }
        length += QLineF(places[i - 1], places[i]).length();
    }
    return length;
}

// A taut string between them, by Bellman and Ford over the obstacles' corners.
double shortest(const Ground& land, Point from, Point to)
{
    std::vector<Point> points{from, to};
    for (const Box& box : land.obstacles) {
        points.insert(points.end(), {{box.left, box.top},
                                     {box.right, box.top},
                                     {box.left, box.bottom},
                                     {box.right, box.bottom}});
    }
    std::erase_if(points, [&](Point point) { return !land.isFree(point); });
    std::vector<double> lengths(points.size(), 1e9);
    lengths[0] = 0;
    for (bool improved = true; std::exchange(improved, false);) {
        for (std::size_t pair = 0; pair < points.size() * points.size(); ++pair) {
            const std::size_t a = pair / points.size();
            const std::size_t b = pair % points.size();
            const double length = lengths[a] + QLineF(qt(points[a]), qt(points[b])).length();
            if (length < lengths[b] - 1e-6 && land.isClear(points[a], points[b])) {
                lengths[b] = length;
                improved = true;
            }
        }
    }
    return lengths[1];
}

} // namespace

class WalkTest : public QObject {
    Q_OBJECT

private slots:
    void eachBoundaryBelongsToTheSteeperHeading()
    {
        const QList<std::pair<int, QPoint>> headingByDown{
            {0, {1, 0}},   {99, {1, 0}},  {100, {2, 1}},  {299, {2, 1}},  {300, {1, 1}},
            {599, {1, 1}}, {600, {1, 2}}, {1599, {1, 2}}, {1600, {0, 1}}, {9999, {0, 1}}};
        QSet<std::pair<int, int>> seen;
        for (const QPoint sign : {QPoint(1, 1), {-1, 1}, {1, -1}, {-1, -1}}) {
            for (const auto& [down, expected] : headingByDown) {
                const Point heading = headingOf({5, 7}, {5 + 400 * sign.x(), 7 + down * sign.y()});
                QCOMPARE(qt(heading), QPoint(expected.x() * sign.x(), expected.y() * sign.y()));
                seen.insert({heading.x, heading.y});
            }
        }
        QCOMPARE(seen.size(), 16);
    }

    void goesStraightUpAndStraightAcross()
    {
        QCOMPARE(footsteps({0, 0}, {{0, -25}}),
                 (QList<QPoint>{{0, 0}, {0, -10}, {0, -20}, {0, -25}}));
        QCOMPARE(footsteps({0, 0}, {{20, 0}}), (QList<QPoint>{{0, 0}, {10, 0}, {20, 0}}));
        QCOMPARE(footsteps({0, 0}, {{9, -9}}), (QList<QPoint>{{0, 0}, {9, -9}}));
    }

    void eachHeadingStepsAsTheTableSays()
    {
        for (int x = -2; x <= 2; ++x) {
            for (int y = -2; y <= 2; ++y) {
                if (std::abs(x) != 1 && std::abs(y) != 1) {
                    continue;
                }
                const int steps = std::max(std::abs(x), std::abs(y));
                const QList<QPoint> places = footsteps({0, 0}, {{500 * x, 500 * y}});
                QCOMPARE(places[steps], QPoint(10 * x, 10 * y));
                QCOMPARE(places[qsizetype{8} * steps], QPoint(80 * x, 80 * y));
            }
        }
        QCOMPARE(footsteps({0, 0}, {{200, 100}}).first(4),
                 (QList<QPoint>{{0, 0}, {10, 0}, {20, 10}, {30, 10}}));
    }

    void takesANewGoalInMidWalk()
    {
        Walker walker = stepped(stepped(sent({}, {{500, 0}})));
        walker = stepped(sent(walker, {{20, -300}}));
        QCOMPARE(qt(walker.at), QPoint(20, -10));
        QCOMPARE(qt(walker.heading), QPoint(0, -1));
    }

    void landsExactlyOnTenThousandGoalsWithoutTurningBack()
    {
        core::Random random(1);
        for (int trial = 0; trial < 10'000; ++trial) {
            const int reach = trial % 2 == 0 ? 60 : 900;
            const Point goal = anywhere(random, {-reach, -reach, reach, reach});
            const QList<QPoint> places = footsteps({}, {goal});
            QCOMPARE(places.last(), qt(goal));
            QVERIFY(places.size() <= (std::abs(goal.x) + std::abs(goal.y)) / 10 + 2);
            for (int i = 1; i < places.size(); ++i) {
                const QPoint step = places[i] - places[i - 1];
                QVERIFY(step.x() * goal.x >= 0 && step.y() * goal.y >= 0);
                const bool whole = step.x() % 10 == 0 && step.y() % 10 == 0 && !step.isNull();
                QVERIFY(std::max(std::abs(step.x()), std::abs(step.y())) <= 10);
                QVERIFY(whole || i == places.size() - 1);
            }
        }
    }

    void neverCrossesAnObstacleOrSticks()
    {
        core::Random random(2);
        const Box about{platform.left - 40, platform.top - 40, platform.right + 40,
                        platform.bottom + 40};
        Point at = entrance;
        for (int trial = 0; trial < 3000; ++trial) {
            const Point wanted = anywhere(random, about);
            const QList<QPoint> places = footsteps(at, routeTo(ground(), at, wanted));
            const double length = lengthOf(ground(), places);
            QVERIFY(length >= 0);
            QCOMPARE(places.last(),
                     qt(ground().isFree(wanted) ? wanted : ground().nearest(wanted)[0]));
            if (trial % 20 == 0) {
                QVERIFY(length <=
                        1.2 * shortest(ground(), at, {places.last().x(), places.last().y()}) + 10);
            }
            // Half the walks are broken off for the next goal.
            const QPoint next = trial % 2 == 0
                                    ? places.last()
                                    : places[random.below(static_cast<int>(places.size()))];
            at = {next.x(), next.y()};
        }
    }

    void aClickOutsideLeadsToTheNearestPointThatCanBeReached()
    {
        // A wall cuts off the right end.
        const Ground land{{0, 0, 300, 100}, {{40, 20, 100, 70}, {200, -9, 230, 109}}};
        core::Random random(3);
        for (int trial = 0; trial < 40; ++trial) {
            const Point wanted = anywhere(random, {-30, -30, 330, 130});
            double least = 1e9;
            for (int spot = 0; spot < 201 * 101; ++spot) {
                const Point free{spot % 201, spot / 201};
                least = land.isFree(free) ? std::min(least, QLineF(qt(free), qt(wanted)).length())
                                          : least;
            }
            QCOMPARE(QLineF(footsteps({5, 5}, routeTo(land, {5, 5}, wanted)).last(), qt(wanted))
                         .length(),
                     least);
        }
    }

    void arrowKeysLeadRoundEverythingToTheFarEnd()
    {
        const Box& area = ground().area;
        for (int y = area.top; y <= area.bottom; y += 3) {
            for (const Point direction : {Point{1, 0}, {-1, 0}, {1, 1}, {-1, -1}}) {
                Point at = ground().nearest({direction.x > 0 ? area.left : area.right, y})[0];
                for (int legs = 0; legs < 300; ++legs) {
                    const QList<QPoint> places = footsteps(at, routeAlong(ground(), at, direction));
                    QVERIFY(lengthOf(ground(), places) >= 0);
                    at = {places.last().x(), places.last().y()};
                }
                QVERIFY2(std::abs(at.x - (direction.x > 0 ? area.right : area.left)) <= 60,
                         qPrintable(QString("stuck at %1,%2 going %3,%4")
                                        .arg(at.x)
                                        .arg(at.y)
                                        .arg(direction.x)
                                        .arg(direction.y)));
            }
        }
    }

    void thePlanMakesSense()
    {
        std::vector<Door> doors;
        for (const GameInfo& game : catalogue()) {
            if (game.door) {
                doors.push_back(*game.door);
            }
        }
        QCOMPARE(doors.size(), 3);
        for (const Door& door : doors) {
            QCOMPARE(footsteps(entrance, routeTo(ground(), entrance, door.doorstep)).last(),
                     qt(door.doorstep));
        }
        QVERIFY(sizeAt(platform.top) < 0.7 && sizeAt(platform.bottom) == 1);
        QCOMPARE(rewardAfter(0).value_or(Reward()).stars, 1);
        QCOMPARE(rewardAfter(1).value_or(Reward()).stars, 3);
    }
};

QTEST_APPLESS_MAIN(WalkTest)
#include "tst_walk.moc"
