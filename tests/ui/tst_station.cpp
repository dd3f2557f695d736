#include "solids/things.h"
#include "station/rules/rewards.h"
#include "support/puzzle_rig.h"
#include "ui/drivers.h"

#include <QSignalSpy>
#include <set>

namespace {

QString inSight(const Player& player)
{
    return player.host().current();
}

Stationmaster& masterOf(const Player& player)
{
    return *player.station().master();
}

QPoint pixelOf(const Player& player, QPointF spot)
{
    const QQuickItem* scene = player.item("board");
    return scene->mapToScene(spot * scene->width() / station::world.right).toPoint();
}

void walkTo(const Player& player, QPointF spot)
{
    player.tapAt(pixelOf(player, spot));
    QTRY_VERIFY_WITH_TIMEOUT(!masterOf(player).isWalking(), 30'000);
}

} // namespace

class StationTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstLaunchIsInTheYardAndLaterOnesWhereThePlayerLeft()
    {
        const QTemporaryDir home;
        {
            const Player player({}, {1280, 800}, home.path());
            QCOMPARE(inSight(player), "yard");
            player.type("a1");
            player.openPlace("station");
        }
        const Player again({}, {1280, 800}, home.path());
        QCOMPARE(again.window()->title(), "Shunting Yard - Station");
        again.openPlace("yard");
        again.click("openRun");
        QCOMPARE(inSight(again), "yard");
        QCOMPARE(again.text("moves"), "1");
    }

    void eachDoorShowsItsStarsAndLeadsToItsGameAsItWasLeft()
    {
        const QTemporaryDir home;
        copyFirstSaves(home);
        const Player player({.game = "station"}, {1280, 800}, home.path());
        QCOMPARE(player.text("title-nodes"), "Nodes");
        QCOMPARE(player.text("stars-dig-site"), "3");
        QVERIFY(player.find("station/lamp-lit") && player.find("station/flowers"));
        player.click("door-dig-site");
        QCOMPARE(inSight(player), "station");
        QTRY_COMPARE_WITH_TIMEOUT(inSight(player), "dig-site", 30'000);
        QCOMPARE(player.text("moves"), "1");

        for (const QString name : {"nodes", "arrow-maze"}) {
            player.press(Qt::Key_Escape);
            player.click("door-" + name);
            player.click("door-" + name);
            QCOMPARE(inSight(player), name);
            player.waitForDeal();
        }
    }

    void starsWonSinceTheLastVisitShow()
    {
        const Player player({.seed = 1});
        player.openPlace("station");
        QVERIFY(!player.find("station/lamp-lit"));
        player.host().open("yard");
        player.solveByKeys();
        player.openPlace("station");
        QCOMPARE(player.text("allStars") + player.text("nextReward"), "3Sheep");
        QVERIFY(player.find("station/lamp-lit"));
    }

    void theFigurePassesBeforeAndBehindAndShrinks()
    {
        const Player player({.game = "station"});
        const auto props = station::props();
        const auto luggage =
            std::find_if(props.begin(), props.end(),
                         [](const station::Prop& prop) { return prop.art == "station/luggage"; });
        const QQuickItem* prop = player.item(QString("prop%1").arg(luggage - props.begin()));
        const QQuickItem* figure = player.item("stationmaster");

        walkTo(player, {560, 575});
        const qreal nearSize = figure->scale();
        QVERIFY(figure->z() > prop->z());
        QVERIFY(
            (figure->mapToScene({}).toPoint() - pixelOf(player, {560, 575})).manhattanLength() <=
            2);
        player.tapAt(pixelOf(player, {560, 470}));
        QTRY_VERIFY(figure->property("phase") != 0);
        QTRY_VERIFY_WITH_TIMEOUT(!masterOf(player).isWalking(), 30'000);
        QVERIFY(figure->z() < prop->z() && figure->scale() < 0.85 * nearSize);
        QCOMPARE(figure->property("phase"), 0);

        walkTo(player, {700, 470});
        QTRY_VERIFY(std::abs(figure->property("heading").toReal()) < 30);
    }

    void theViewFollowsOnATallPhone()
    {
        const Player player({.game = "station"}, {360, 640});
        player.settings().setSpeed("fast");
        QVERIFY(player.centreOf("door-arrow-maze").x() < 30);
        for (int tap = 0; tap < 3; ++tap) {
            player.tapAt({30, 430});
            QTRY_VERIFY_WITH_TIMEOUT(!masterOf(player).isWalking(), 30'000);
            QVERIFY(QRect(20, 0, 320, 640)
                        .contains(player.item("stationmaster")->mapToScene({}).toPoint()));
        }
        const QPoint door = player.centreOf("door-arrow-maze");
        player.tapAt(door);
        masterOf(player).advance(100);
        player.tapAt(door);
        QCOMPARE(inSight(player), "arrow-maze");
    }

    void keysWalkAndEnter()
    {
        const Player player({.game = "station"});
        QTest::keyPress(player.window(), Qt::Key_Up);
        QTRY_VERIFY_WITH_TIMEOUT(!masterOf(player).isWalking(), 30'000);
        QTest::keyRelease(player.window(), Qt::Key_Up);
        player.station().approach("arrow-maze");
        QTRY_COMPARE(player.text("message"), "Return opens Arrow Maze");

        QTest::keyPress(player.window(), Qt::Key_Right);
        player.type("m");
        QTest::keyRelease(player.window(), Qt::Key_Right);
        player.press(Qt::Key_Escape);
        QTRY_VERIFY(!masterOf(player).isWalking());
        QVERIFY(masterOf(player).at().x < 900);

        for (int tab = 0; tab < 12 && !player.item("door-nodes")->hasActiveFocus(); ++tab) {
            player.press(Qt::Key_Tab);
        }
        player.press(Qt::Key_Return);
        QCOMPARE(inSight(player), "nodes");
    }

    void nobodyHasToWalk()
    {
        const Player player({.game = "station"}, {360, 640});
        player.openPlace("dig-site");
        player.touch("set1");
        QCOMPARE(inSight(player), "dig-site");

        player.settings().setSpeed("off");
        player.openPlace("station");
        const QSignalSpy moves(&masterOf(player), &Stationmaster::moved);
        walkTo(player, {900, 570});
        QCOMPARE(moves.size(), 1);
    }

    void aboutCreditsEveryone()
    {
        const Player player({.game = "station"});
        player.openFromMenu("openSettings");
        player.click("openAbout");
        QString words;
        for (const QQuickItem* item : player.topLayer()) {
            words += item->property("text").toString();
        }
        for (const char* name : {"amirmushichge", "MoonShadow", "ToothyWiki", "Feronato",
                                 "Foxmarten", "DaFedz", "Qt"}) {
            QVERIFY2(words.contains(name), name);
        }
    }

    void aRewardIsToldOnTheCardThatEarnedIt()
    {
        const auto player = startQuietly({.seed = 1});
        player->solveByKeys();
        QCOMPARE(player->text("reward"), "New at the station\nLamplight · Flowers");
        player->type("r");
        player->solveByKeys();
        player->item("result");
        QVERIFY(!player->find("reward"));
        player->host().open("goods-yard");
        driverOf("goods-yard").win(*player);
        QCOMPARE(player->text("reward"), "New at the station\nSheep");
        player->openPlace("station");
        QCOMPARE(player->text("nextReward"), "A post box");
    }

    void everyRewardHasANameAndAPictureOfItsOwn()
    {
        const auto player = startQuietly({.game = "station"});
        std::set<QString> names{QString()};
        for (const station::Reward& reward : station::rewards()) {
            const QString art = QString::fromStdString(std::string(reward.art));
            player->station().open({}, reward.stars - 1);
            QCOMPARE(player->station().comingAt(), reward.stars);
            QVERIFY(names.insert(player->text("nextReward")).second);
            player->station().open({}, reward.stars);
            QVERIFY(player->item(art)->property("name") == art && !solids::modelOf(art).empty());
        }
        QVERIFY(!player->find("nextReward"));
    }

    void theStationTellsTheTimeAndShowsTheWay()
    {
        const auto player = startQuietly({.game = "station"});
        const QTime now = QTime::currentTime();
        const auto offBy = [&](const char* hand, double wanted) {
            return std::abs(std::remainder(player->item(hand)->rotation() - wanted, 360));
        };
        QVERIFY(offBy("minuteHand", 6 * now.minute()) <= 6);
        QVERIFY(offBy("hourHand", 30 * now.hour() + now.minute() / 2.0) <= 1);

        QVERIFY(player->find("signpost-arrow-maze") && player->find("signpost-dig-site"));
        const QPointF stood = player->station().master()->position();
        player->dragByTouch({320, 420}, {30, 420});
        QVERIFY(!player->find("signpost-nodes"));
        QVERIFY(player->centreOf("door-nodes").x() < player->window()->width());
        QCOMPARE(player->station().master()->position(), stood);
        player->touch("signpost-arrow-maze");
        QTRY_COMPARE(player->host().current(), "arrow-maze");
    }
};

QTEST_MAIN(StationTest)
#include "tst_station.moc"
