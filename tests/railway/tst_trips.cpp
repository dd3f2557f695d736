#include "games/goods/goods_rails.h"
#include "games/goods/rules/game.h"
#include "railway/rail_geometry.h"
#include "railway/trips.h"
#include "support/jobs.h"

#include <QLineF>
#include <QTest>

using namespace railway;

// The railway of a closed plan, shown for random goods jobs.
class TripsTest : public QObject {
    Q_OBJECT

    static constexpr std::array sizes{QSizeF(352, 450), QSizeF(632, 230), QSizeF(1272, 660),
                                      QSizeF(500, 520)};

    // The furthest that anything moves.
    static qreal jumpBetween(const Picture& a, const Picture& b)
    {
        qreal furthest = QLineF(a.engine.centre, b.engine.centre).length();
        for (std::size_t i = 0; i < a.wagons.size(); ++i) {
            furthest = std::max(furthest, QLineF(a.wagons[i].centre, b.wagons[i].centre).length());
        }
        return furthest;
    }

    // No two vehicles are further into each other than a curve or a close track explains.
    static bool areApart(const Picture& picture, qreal pitch)
    {
        std::vector<Pose> all = picture.wagons;
        all.push_back(picture.engine);
        return std::ranges::all_of(all, [&](const Pose& a) {
            return std::ranges::all_of(all, [&](const Pose& b) {
                return &a == &b || QLineF(a.centre, b.centre).length() > 0.75 * pitch;
            });
        });
    }

private slots:
    void nothingJumpsOrCollides()
    {
        core::Random random(8);
        int shown = 0;
        for (int round = 0; round < 120; ++round) {
            const goods::Job job = support::randomJob(random, 3 + round % 8);
            goods::Position position = goods::opening({job});
            GoodsRails rails;
            std::vector<Haul> hauls;
            connect(&rails, &RailModel::hauled, this, [&](const auto& made) { hauls = made; });
            rails.show(job.yard, position.state, position.numbers);
            const Layout layout = layOut(rails.plan(), {{}, sizes[round % sizes.size()]});
            const auto atRest = [&] {
                const Spot spot = restingSpot(layout, rails.lineup(), {});
                return pictureOf(layout, {spot, spot.distance, rails.lineup()}, 1);
            };
            for (int made = 0; made < 8 && !goods::legalMoves(job.yard, position.state).empty();
                 ++made) {
                const auto legal = goods::legalMoves(job.yard, position.state);
                const Lineup before = rails.lineup();
                Picture last = atRest();
                position = *goods::played(
                    position, std::array{legal[random.below(static_cast<int>(legal.size()))]});
                rails.show(job.yard, position.state, position.numbers, position.step);
                const Script script = trips(layout, before, last.spot, hauls);
                QVERIFY(secondsOf(script) < tripSeconds + 0.001);
                for (const Leg& leg : script) {
                    QVERIFY2(jumpBetween(last, pictureOf(layout, leg, 0)) < layout.pitch / 12,
                             goods::codeOf(job).c_str());
                    for (int frame = 0; frame <= 12; ++frame) {
                        last = pictureOf(layout, leg, frame / 12.0);
                        QVERIFY2(areApart(last, layout.pitch), goods::codeOf(job).c_str());
                    }
                }
                QVERIFY(jumpBetween(last, atRest()) < 0.5);
                ++shown;
            }
        }
        QVERIFY(shown > 700);
    }

    void everyBayIsInSightAndTakesItsOwnTap()
    {
        core::Random random(9);
        for (int round = 0; round < 200; ++round) {
            const goods::Job job = round < 4 ? support::jobOf("G5+5/9:A/9o:/9f:/1:/1f:/9s9:")
                                             : support::randomJob(random, 3 + round % 10);
            GoodsRails rails;
            rails.show(job.yard, job.start, goods::numbered(job.start));
            const QRectF area({}, sizes[round % sizes.size()]);
            const RailGeometry geometry(layOut(rails.plan(), area), nullptr);
            for (const QVariant& each : rails.lanes()) {
                const auto* lane = each.value<GoodsLane*>();
                for (int bay = 0; bay < lane->capacity(); ++bay) {
                    const QRectF span = geometry.span(lane->name(), bay, 1);
                    QVERIFY2(area.contains(span), goods::codeOf(job).c_str());
                    QVERIFY(lane->kind() != GoodsLane::Kind::Track ||
                            area.contains(geometry.label(lane->name(), bay, 1)));
                    QCOMPARE(geometry.trackAt(span.center()), lane->name());
                    QCOMPARE(geometry.placeAt(lane->name(), span.center()), bay);
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(TripsTest)
#include "tst_trips.moc"
