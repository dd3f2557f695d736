#include "railway/choreography.h"

#include <QLineF>
#include <QTest>

using namespace railway;

// The railway without any game: cuts of several wagons, and a longer headshunt.
class RailwayTest : public QObject {
    Q_OBJECT

private slots:
    void aCutClearsThePointsAndKeepsItsOrder()
    {
        const RailPlan plan{{{{'1'}, 5}, {{'2'}, 3}, {{'3'}, 3}}, 3};
        const Lineup start{{{'1', {1, 2, 3, 4, 5}}, {'2', {6}}, {'3', {}}}};
        const std::array hauls{Haul{{'1'}, {'3'}, 3}, Haul{{'3'}, {'2'}, 2}};
        for (const QSizeF size : {QSizeF(352, 490), QSizeF(1272, 700)}) {
            const Layout layout = layOut(plan, {{}, size});
            QVERIFY(layout.area.contains(layout.poseAt(layout.first(), layout.home).centre));
            const Script script =
                shunting(layout, start, restingSpot(layout, start, {}), hauls, Track{'1'});
            Picture last = pictureOf(layout, script.front(), 0);
            for (const Leg& leg : script) {
                for (int frame = 0; frame <= 400; ++frame) {
                    const Picture next = pictureOf(layout, leg, frame / 400.0);
                    for (std::size_t wagon = 0; wagon < next.wagons.size(); ++wagon) {
                        QVERIFY(
                            QLineF(last.wagons[wagon].centre, next.wagons[wagon].centre).length() <
                            layout.pitch / 8);
                    }
                    last = next;
                }
            }
            QVERIFY(script.back().lineup ==
                    (Lineup{{{'1', {1, 2}}, {'2', {6, 4, 5}}, {'3', {3}}}}));
            QVERIFY(!layout.area.contains(last.wagons[0].centre));
            QVERIFY(layout.lane({'2'}).bed.contains(last.wagons[4].centre));
        }
    }
};

QTEST_APPLESS_MAIN(RailwayTest)
#include "tst_railway.moc"
