#include "games/yard/rules/levels.h"
#include "games/yard/yard_rails.h"
#include "railway/choreography.h"
#include "support/yards.h"

#include <QLineF>
#include <QTest>

using namespace railway;

namespace {

qreal apart(QPointF a, QPointF b)
{
    return QLineF(a, b).length();
}

qreal closestPair(std::vector<Pose> poses, const Pose& engine)
{
    poses.push_back(engine);
    qreal closest = 1e9;
    for (std::size_t i = 0; i < poses.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            closest = std::min(closest, apart(poses[i].centre, poses[j].centre));
        }
    }
    return closest;
}

Layout layoutOf(const yard::State& state)
{
    QFETCH_GLOBAL(const QSizeF, size);
    QFETCH_GLOBAL(const bool, mayFold);
    railway::RailPlan plan = yard_rails::planOf(state);
    plan.mayFold = mayFold;
    return railway::layOut(plan, {{}, size});
}

bool isFolded(const Layout& layout)
{
    const Lane& first = layout.lanes.front();
    return !first.bed.contains(
        layout.poseAt(first.track, layout.distanceOf(first.track, 0)).centre);
}

Picture pictureAt(const Layout& layout, const Script& script, qreal seconds)
{
    qreal progress = 0;
    const Leg& leg = legAt(script, seconds, progress);
    return pictureOf(layout, leg, progress);
}

} // namespace

class ChoreographyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QSizeF>("size");
        QTest::addColumn<bool>("mayFold");
        QTest::newRow("phone, unfolded") << QSizeF(352, 490) << false;
        QTest::newRow("phone") << QSizeF(352, 490) << true;
        QTest::newRow("phone on its side") << QSizeF(632, 256) << true;
        QTest::newRow("square") << QSizeF(700, 701) << true;
        QTest::newRow("desktop") << QSizeF(2552, 1300) << true;
    }

    void everyPlaceIsInSightAndInItsOwnHitArea()
    {
        std::vector<yard::State> yards{support::yardOf("9:1"), support::yardOf("9,9,9,9,9:2,1")};
        for (int level = 1; level <= yard::lastLevel; ++level) {
            yards.push_back(yard::start(1, level));
        }
        for (const yard::State& state : yards) {
            const Layout layout = layoutOf(state);
            QVERIFY(layout.pitch >= 25);
            QVERIFY(layout.area.contains(layout.poseAt(yard::arrival, layout.home).centre));
            for (const Lane& lane : layout.lanes) {
                QVERIFY(layout.area.contains(lane.bed) && lane.hitArea.contains(lane.bed));
                for (int place = 0; place < lane.places; ++place) {
                    const Pose pose =
                        layout.poseAt(lane.track, layout.distanceOf(lane.track, place));
                    QVERIFY(layout.area.contains(pose.centre) &&
                            lane.hitArea.contains(pose.centre));
                    QVERIFY(isFolded(layout) ||
                            std::abs(qRound(pose.angle)) == (layout.tall ? 90 : 180));
                }
            }
        }
    }

    void onlyATallWindowFoldsTheLastLevel()
    {
        QFETCH_GLOBAL(const QSizeF, size);
        QFETCH_GLOBAL(const bool, mayFold);
        QCOMPARE(isFolded(layoutOf(yard::start(1, 12))), mayFold && size.height() > size.width());
    }

    void wagonsKeepToTheRailsWithoutJumpingOrColliding()
    {
        const yard::Puzzle puzzle = yard::deal(1, 12);
        const Layout layout = layoutOf(puzzle.yard);
        yard::State state = puzzle.yard;
        for (const yard::Move move : std::span(puzzle.solution).first(puzzle.par() - 1)) {
            const int wagon = yard::wagonsOn(state, move.from).back() - 1;
            const Script script =
                shunting(layout, yard_rails::lineupOf(state), {yard::arrival, layout.home},
                         yard_rails::haulsOf({&move, 1}), std::nullopt);
            QVERIFY(secondsOf(script) <= 0.7);

            Picture last = pictureAt(layout, script, 0);
            qreal turned = 0;
            for (int frame = 1; frame <= 600; ++frame) {
                const Picture next = pictureAt(layout, script, secondsOf(script) * frame / 600);
                const Pose& pose = next.wagons[wagon];
                QVERIFY(apart(next.engine.centre, last.engine.centre) < layout.pitch / 2);
                QVERIFY(closestPair(next.wagons, next.engine) > 0.75 * layout.pitch);
                const QPointF step = pose.centre - last.wagons[wagon].centre;
                if (step.manhattanLength() > layout.pitch / 100) {
                    const qreal heading = qRadiansToDegrees(std::atan2(step.y(), step.x()));
                    QVERIFY2(std::abs(std::remainder(heading - pose.angle, 180)) < 12, "it skids");
                    QVERIFY(apart(pose.centre, next.engine.centre) < 1.5 * layout.pitch);
                    turned += std::abs(std::remainder(pose.angle - last.wagons[wagon].angle, 360));
                }
                last = next;
            }
            QVERIFY(turned > 45);
            state = *yard::move(state, move.from, move.to);
            const int place = static_cast<int>(yard::wagonsOn(state, move.to).size()) - 1;
            QVERIFY(last.wagons[wagon] ==
                    layout.poseAt(move.to, layout.distanceOf(move.to, place)));
        }
    }

    void aCutClearsThePointsAndKeepsItsOrder()
    {
        const RailPlan plan{{{{'1'}, 5}, {{'2'}, 3}, {{'3'}, 3}}, 3};
        const Lineup start{{{'1', {1, 2, 3, 4, 5}}, {'2', {6}}, {'3', {}}}};
        const std::array hauls{Haul{{'1'}, {'3'}, 3}, Haul{{'3'}, {'2'}, 2}};
        QFETCH_GLOBAL(const QSizeF, size);
        const Layout layout = layOut(plan, {{}, size});
        QVERIFY(layout.area.contains(layout.poseAt(layout.first(), layout.home).centre));
        const Script script =
            shunting(layout, start, restingSpot(layout, start, {}), hauls, Track{'1'});
        Picture last = pictureOf(layout, script.front(), 0);
        for (const Leg& leg : script) {
            for (int frame = 0; frame <= 400; ++frame) {
                const Picture next = pictureOf(layout, leg, frame / 400.0);
                for (std::size_t wagon = 0; wagon < next.wagons.size(); ++wagon) {
                    QVERIFY(QLineF(last.wagons[wagon].centre, next.wagons[wagon].centre).length() <
                            layout.pitch / 8);
                }
                last = next;
            }
        }
        QVERIFY(script.back().lineup == (Lineup{{{'1', {1, 2}}, {'2', {6, 4, 5}}, {'3', {3}}}}));
        QVERIFY(!layout.area.contains(last.wagons[0].centre));
        QVERIFY(layout.lane({'2'}).bed.contains(last.wagons[4].centre));
    }

    void aSolvedTrainLeavesThePicture()
    {
        const yard::Puzzle puzzle = yard::deal(1, 12);
        const Layout layout = layoutOf(puzzle.yard);
        const Script script = shunting(layout, yard_rails::lineupOf(puzzle.yard), {yard::arrival},
                                       yard_rails::haulsOf(puzzle.solution), yard::departure);
        for (const Pose& pose : pictureAt(layout, script, secondsOf(script)).wagons) {
            QVERIFY(!layout.area.contains(pose.centre));
        }
    }
};

QTEST_APPLESS_MAIN(ChoreographyTest)
#include "tst_choreography.moc"
