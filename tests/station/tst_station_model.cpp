#include "station/rules/plan.h"
#include "support/games.h"
#include "support/puzzle_rig.h"

#include <QLineF>
#include <QTest>

namespace {

using Rig = PuzzleRig<Games>;

const QPointF signalBox(400, 300);

void walkOn(Stationmaster& master)
{
    for (int frame = 0; frame < 2000 && master.isWalking(); ++frame) {
        master.advance(16);
    }
}

int livelyProps(StationModel& station)
{
    int count = 0;
    for (int row = 0; row < station.props()->rowCount(); ++row) {
        count += station.props()->value(row, "lively").toString().isEmpty() ? 0 : 1;
    }
    return count;
}

} // namespace

class StationModelTest : public QObject {
    Q_OBJECT

private slots:
    void thePaceIsTheSameAtAnyFrameRate()
    {
        QList<QPointF> afterASecond;
        for (const int rate : {10, 30, 60, 144}) {
            Stationmaster master;
            master.place(station::entrance);
            master.send({60, 430});
            for (int frame = 0; frame < rate; ++frame) {
                master.advance(1000.0 / rate);
            }
            afterASecond.append(master.position());
            QVERIFY(QLineF(master.position(), afterASecond.first()).length() < 0.001);
        }
        QVERIFY(QLineF(afterASecond.first(), QPointF(station::entrance.x, station::entrance.y))
                    .length() > 250);
    }

    void thePictureMovesSmoothlyAndClearOfTheProps()
    {
        Stationmaster master;
        master.place(station::entrance);
        core::Random random(1);
        for (int frame = 0; frame < 20'000; ++frame) {
            if (frame % 150 == 0) {
                const int x = random.below(1280);
                master.send({x, 380 + random.below(230)});
            }
            const QPointF before = master.position();
            master.advance(8);
            const QPointF at = master.position();
            QVERIFY(QLineF(before, at).length() < 3.6);
            for (const station::Prop& prop : station::props()) {
                const station::Box foot = prop.footprint();
                QVERIFY(!QRectF(QPoint(foot.left, foot.top), QPoint(foot.right, foot.bottom))
                             .contains(at));
            }
        }
    }

    void aKeyWalksWhileItIsHeld()
    {
        Stationmaster master;
        master.place({640, 470});
        master.steer({1, 0});
        master.steer({});
        walkOn(master);
        QCOMPARE(master.position(), QPointF(650, 470));
        master.steer({-1, 0});
        walkOn(master);
        QCOMPARE(master.at().x, station::ground().area.left);
        QCOMPARE(master.facing(), QPointF(-1, 0));
        QVERIFY(!master.isWalking());
    }

    void aClickWalksToADoorAndASecondEntersAtOnce()
    {
        Rig rig;
        Games& games = rig.model;
        StationModel& station = *games.station();
        games.open("station");
        station.click(signalBox);
        station.master()->advance(100);
        QCOMPARE(games.current(), "station");
        walkOn(*station.master());
        QCOMPARE(games.current(), "arrow-maze");

        games.open("station");
        QCOMPARE(station.doorHere(), "arrow-maze");
        station.click({900, 300});
        station.click({1150, 300});
        QCOMPARE(games.current(), "station");
        station.click({1150, 200});
        QCOMPARE(games.current(), "dig-site");
    }

    void anotherGoalOrEscapeCallsTheEntryOff()
    {
        Rig rig;
        StationModel& station = *rig.model.station();
        rig.model.open("station");
        station.click(signalBox);
        station.click({700, 560});
        walkOn(*station.master());
        QCOMPARE(station.master()->position(), QPointF(700, 560));
        station.click(signalBox);
        station.master()->advance(100);
        QVERIFY(station.halt());
        walkOn(*station.master());
        QVERIFY(!station.halt());
        QCOMPARE(rig.model.current(), "station");
    }

    void theStationmasterStandsWhereHeWasLeft()
    {
        const QTemporaryDir home;
        {
            Rig rig(home.path());
            rig.model.open("station");
            rig.model.station()->click({200, 550});
            walkOn(*rig.model.station()->master());
        }
        Rig again(home.path());
        again.model.open("station");
        QCOMPARE(again.model.station()->master()->position(), QPointF(200, 550));
        again.settings.setStationSpot({-5, 99999});
        again.model.open("station");
        QVERIFY(again.model.station()->master()->at() == station::entrance);
    }

    void starsFromEveryGameBringItToLife()
    {
        Rig fresh;
        fresh.model.open("station");
        QCOMPARE(livelyProps(*fresh.model.station()), 0);

        const QTemporaryDir home;
        copyFirstSaves(home);
        Rig rig(home.path());
        rig.model.open("station");
        StationModel& station = *rig.model.station();
        int sum = 0;
        for (const QString name : {"yard", "arrow-maze", "nodes", "dig-site"}) {
            QVERIFY(rig.model.starsOf(name) > 0);
            sum += rig.model.starsOf(name);
        }
        QCOMPARE(station.stars(), sum);
        for (int stars = 0; stars < 100;) {
            station.open({}, stars);
            const int before = livelyProps(station);
            stars = station.comingAt();
            station.open({}, stars - 1);
            QCOMPARE(livelyProps(station), before);
            station.open({}, stars);
            QVERIFY(livelyProps(station) > before);
        }
    }

    void theMazeIsNotReadUntilItIsOpened()
    {
        const QTemporaryDir home;
        copyFirstSaves(home);
        Rig rig(home.path());
        for (const QString name : {"yard", "nodes", "dig-site", "station"}) {
            rig.model.open(name);
            rig.model.retranslate();
        }
        QCOMPARE(rig.model.starsOf("arrow-maze"), 3);
        QVERIFY(!rig.model.isMade("arrow-maze"));

        rig.model.open("arrow-maze");
        QVERIFY(rig.model.maze()->maze()->isReady());
        QCOMPARE(rig.model.starsOf("arrow-maze"), 3);
    }
};

QTEST_GUILESS_MAIN(StationModelTest)
#include "tst_station_model.moc"
