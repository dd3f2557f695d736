#include "ui/drivers.h"

#include <QClipboard>

using yard::Mode;

namespace {

constexpr QSize phone(360, 640);
constexpr const char* bigYard = "9,9,9,9,9:8,15,19,1,10,20,7,13,3,12,18,17,14,4,6,2,16,9,5,11";

void pickDay(const Player& player, int day)
{
    if (calendar::dateOf(day).month() != calendar::now().date().month()) {
        player.touch("earlier");
    }
    player.touch("day" + QString::number(calendar::dateOf(day).day()));
    player.waitForDeal();
}

} // namespace

// Runs, practice, dailies and a player's own yards, in the window.
class YardModesTest : public QObject {
    Q_OBJECT

private slots:
    void theMapPractisesOnlyLevelsReached()
    {
        const Player player({.seed = 1}, phone);
        player.solveByKeys();
        player.openFromMenu("openLevels");
        QCOMPARE(player.item("level1")->property("detail"), "Best 7, par 7");
        player.click("level3");
        QVERIFY(player.find("level3"));
        player.click("level2");
        player.waitForDeal();
        QCOMPARE(player.yard().setup().mode, Mode::Practice);
        player.solveByKeys();
        player.press(Qt::Key_Return);
        player.waitForDeal();
        QCOMPARE(player.text("level") + player.text("moves"), "20");
    }

    void aRunEndsWithARankAndCanStartAtAnyLevelReached()
    {
        const auto player = startQuietly({.seed = 1});
        for (const char* waste : {"", "a11a", ""}) {
            player->type(waste);
            player->solveByKeys();
            player->touch("next");
            player->waitForDeal();
        }
        player->openFromMenu("endRun");
        QCOMPARE(player->text("rank"), "Porter");
        QCOMPARE(player->text("bestRun"), "Your best run so far: 8 stars");
        QCOMPARE(player->text("practiseWeakest"), "Practise level 2");
        player->touch("copyRun");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("★★★ ★★ ★★★"));

        player->touch("reportNewRun");
        QVERIFY(!player->item("level5")->isEnabled());
        player->touch("level4");
        player->waitForDeal();
        QCOMPARE(player->yard().setup().run.firstLevel, 4);
        player->solveByKeys();
        player->openFromMenu("endRun");
        QCOMPARE(player->text("bestRun"), "Best run: 8 stars, Porter");
    }

    void theDailyResultCanBeCopied()
    {
        const Player player({}, phone);
        player.touch("toMap");
        player.touch("today-yard");
        player.waitForDeal();
        player.solveByKeys();
        player.click("copyResult");
        QVERIFY(QGuiApplication::clipboard()->text().contains("★★★"));
        const QString daily = player.yard().session().code();
        QCOMPARE(player.text("streak"), "1");
        player.press(Qt::Key_V, Qt::ControlModifier);
        player.waitForDeal();
        QVERIFY(player.yard().setup().mode == Mode::Own && player.yard().session().code() == daily);
    }

    void aPastDayEarnsStarsButNoStreak_data()
    {
        QTest::addColumn<QString>("game");
        QTest::newRow("yard") << "yard";
        QTest::newRow("goods") << "goods-yard";
    }

    void aPastDayEarnsStarsButNoStreak()
    {
        QFETCH(const QString, game);
        const QTemporaryDir home;
        const int today = calendar::today();
        QString code;
        {
            const auto player = startQuietly({.seed = 1}, home.path());
            player->touch("toMap");
            player->touch("openCalendar");
            player->touch("daily-" + game);
            QVERIFY(!player->item("later")->isEnabled());
            pickDay(*player, today);
            code = player->model().shareCode();
            driverOf(game).win(*player);
            QVERIFY(player->text("outcome").contains("Tomorrow: "));
            player->touch("next");
            pickDay(*player, today - 1);
            driverOf(game).win(*player);
            QVERIFY(player->text("outcome").contains("mends no streak"));
        }
        const auto player = startQuietly({}, home.path());
        QCOMPARE(player->text("streak"), "1");
        QCOMPARE(player->model().ledger().total(), 6);
        player->touch("toMap");
        QCOMPARE(player->item("today-" + game)->property("detail"), "Solved, streak 1");
        player->touch("openCalendar");
        player->touch("daily-" + game);
        QCOMPARE(player->text("tally"), "Streak 1 · Best streak 1 · At par 100%");
        pickDay(*player, today);
        QCOMPARE(player->model().shareCode(), code);
        player->touch("copyResult");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("streak 1\n" + code));
    }

    void codesAreCopiedPastedAndTyped()
    {
        const Player player({.seed = 1});
        player.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "2,2:1,3,4,2");
        player.paste("1:<b>2</b>");
        QCOMPARE(player.text("message"),
                 "The pasted text cannot be played: \"<b>2</b>\" is not a whole number from 1 up");

        player.openFromMenu("openCodes");
        player.click("typedCode");
        player.type("1 : 2 2");
        player.press(Qt::Key_Return);
        QCOMPARE(player.text("problem"), "Wagon 2 appears twice, and 1 is missing");
        player.press(Qt::Key_Backspace);
        player.type("1");
        player.click("playCode");
        player.waitForDeal();
        QCOMPARE(player.window()->title(), "Shunting Yard - Own yard");
        player.type("u");
        QCOMPARE(player.window()->title(), "Shunting Yard - Level 1");
    }

    void anOwnYardIsArrangedAndPlayed()
    {
        const Player player({}, phone);
        player.openFromMenu("openEditor");
        player.touch("wagons-more");
        player.touch("editorWagon0");
        player.touch("editorWagon3");
        QCOMPARE(player.text("problem"), "Wagon 1 has 8 wagons in its way, and the sidings hold 6");
        QVERIFY(!player.item("playOwn")->isEnabled());
        player.touch("sidings-more");
        player.touch("playOwn");
        player.waitForDeal();
        QCOMPARE(player.yard().session().code(), "3,3,3:1,4,7,9,6,3,8,2,5");
        player.solveByKeys();
        QCOMPARE(player.item("stars")->property("count"), 3);
    }

    void aLongSearchCanBeCancelled()
    {
        const Player player({.seed = 1});
        player.startLongSearch();
        QTRY_VERIFY(player.item("progress")->property("value").toReal() > 0);
        player.click("cancel");
        player.type("a1");
        QCOMPARE(player.text("level") + player.text("moves"), "11");
    }

    void aBigYardZoomsAndPans()
    {
        const Player player({.code = bigYard}, phone);
        const auto zoom = [&] { return player.item("yardView")->property("zoom").toReal(); };
        player.pinch(player.centreOf("place11") + QPoint(20, 30), 30, 150);
        QVERIFY(zoom() > 1.5);
        QCOMPARE(player.yard().pickedWagon(), 0);

        const QPoint before = player.centreOf("place11");
        const QPoint lower = player.centreOf("place2");
        player.dragByTouch(lower, lower - QPoint(0, 60));
        QVERIFY(player.centreOf("place11").y() < before.y() - 20);
        QCOMPARE(player.yard().pickedWagon(), 0);

        player.dragByTouch(lower, lower + QPoint(0, 150));
        const QPoint wagon = player.centreOf("place11");
        player.dragByTouch(wagon, {player.centreOf("track1").x(), wagon.y()});
        QCOMPARE(player.yard().lane("1")->wagons(), yard::Train{11});
        for (int tap = 0; tap < 3 && zoom() > 1; ++tap) {
            player.touch("zoomOut");
        }
        QCOMPARE(zoom(), 1);
    }
};

QTEST_MAIN(YardModesTest)
#include "tst_yard_modes.moc"
