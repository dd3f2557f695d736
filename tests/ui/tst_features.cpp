#include "games/yard/rules/code.h"
#include "ui/player.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

using Mode = YardModel::Mode;

namespace {

constexpr QSize phone(360, 640);
constexpr const char* bigYard = "9,9,9,9,9:8,15,19,1,10,20,7,13,3,12,18,17,14,4,6,2,16,9,5,11";

} // namespace

class FeaturesTest : public QObject {
    Q_OBJECT

private slots:
    void theCoachNeverTakesTheKeysAndStaysSkipped()
    {
        const QTemporaryDir home;
        {
            const Player player({}, phone, home.path());
            QVERIFY(player.text("message").startsWith("Wagon 1"));
            QCOMPARE(player.centreOf("markedFrom"),
                     player.centreOf(QString("place%1").arg(player.yard().state().arrival.back())));
            player.type("a1");
            player.touch("skip");
            player.type("a2");
            QCOMPARE(player.text("moves"), "2");
        }
        const Player again({}, phone, home.path());
        QCOMPARE(again.text("moves"), "2");
        QVERIFY(!again.find("skip"));
        again.click("undo");
        QCOMPARE(again.text("moves"), "1");
    }

    void aHintShowsTheWagonAndThenTheTrack()
    {
        const Player player({.seed = 1, .level = 2}, phone);
        player.touch("hint");
        player.touch("confirm");
        // Only one wagon can move, so naming it would tell nothing.
        QVERIFY(player.text("message").startsWith("Take wagon 3 to siding"));
        const QPoint target = player.centreOf("markedTo");
        player.dragByTouch(player.centreOf("markedFrom"), target);
        QVERIFY(!player.find("markedFrom"));
        QVERIFY((player.centreOf("place3") - target).manhattanLength() <= 2);
        player.touch("hint");
        QVERIFY(player.find("markedFrom") && !player.find("markedTo"));
        player.touch("hint");
        QVERIFY(player.find("markedTo"));
        player.solveByKeys();
        QCOMPARE(player.text("outcome"), "8 moves with help: one star, and no record.");
        player.openFromMenu("endRun");
        QVERIFY(player.find("helped"));
    }

    void theReviewLeadsToPracticeAndBack()
    {
        const Player player({.seed = 1}, phone);
        player.type("a11a");
        player.solveByKeys();
        player.touch("review");
        QTRY_COMPARE(player.item("move2")->property("cost"), 2);
        player.touch("move2");
        QCOMPARE(player.text("moves"), "1");
        player.dragByMouse(player.centreOf("markedFrom"), player.centreOf("markedTo"));
        QCOMPARE(player.text("message"), "This is practice: it changes no result");
        player.solveByKeys();
        QCOMPARE(player.text("message"), "Done in 7 moves");
        player.touch("done");
        QCOMPARE(player.item("stars")->property("count"), 2);
    }

    void theSolutionPlaysPausesAndSteps()
    {
        const Player player({.seed = 1, .level = 12});
        player.openFromMenu("showSolution");
        QTRY_VERIFY(player.yard().moves() > 0);
        player.click("playPause");
        QCOMPARE(player.text("playPause"), "Play");
        const int paused = player.yard().moves();
        player.click("redo");
        player.waitForRest();
        QCOMPARE(player.yard().moves(), paused + 1);
        player.press(Qt::Key_Escape);
        QCOMPARE(player.text("moves"), "0");
    }

    void theMapPractisesOnlyLevelsReached()
    {
        const Player player({.seed = 1}, phone);
        player.solveByKeys();
        player.openFromMenu("openLevels");
        QCOMPARE(player.item("level1")->property("best"), "Best 7, par 7");
        player.click("level3");
        QVERIFY(player.find("level3"));
        player.click("level2");
        player.waitForDeal();
        QCOMPARE(player.yard().mode(), Mode::Practice);
        player.solveByKeys();
        player.press(Qt::Key_Return);
        player.waitForDeal();
        QCOMPARE(player.text("level") + player.text("moves"), "20");
    }

    void theDailyResultCanBeCopied()
    {
        const Player player({}, phone);
        player.openFromMenu("openDaily");
        player.solveByKeys();
        player.click("copyResult");
        QVERIFY(QGuiApplication::clipboard()->text().contains("★★★"));
        const QString daily = player.yard().code();
        QCOMPARE(player.text("streak"), "1");
        player.press(Qt::Key_V, Qt::ControlModifier);
        player.waitForDeal();
        QVERIFY(player.yard().mode() == Mode::Own && player.yard().code() == daily);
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
        QCOMPARE(player.yard().code(), "3,3,3:1,4,7,9,6,3,8,2,5");
        player.solveByKeys();
        QCOMPARE(player.item("stars")->property("count"), 3);
    }

    void aSheetDoesNotMoveUnderTheFinger()
    {
        for (const QSize size : {phone, QSize(1280, 800)}) {
            const Player player({}, size);
            player.openFromMenu("openEditor");
            for (const auto& [button, times] : {std::pair("sidings-more", 3),
                                                {"wagons-more", 12},
                                                {"sidings-less", 4},
                                                {"shuffle", 2}}) {
                player.touch(button);
                const QPoint finger = player.centreOf(button);
                for (int tap = 1; tap < times; ++tap) {
                    player.tapAt(finger);
                    player.settle();
                    QCOMPARE(player.centreOf(button), finger);
                }
            }
            QCOMPARE(player.sorting().editor()->train().size(), 20);
            QCOMPARE(player.sorting().editor()->sidings().size(), 1);
        }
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
        QCOMPARE(player.yard().track("1")->wagons(), yard::Train{11});
        for (int tap = 0; tap < 3 && zoom() > 1; ++tap) {
            player.touch("zoomOut");
        }
        QCOMPARE(zoom(), 1);
    }

    void withAnimationOffNothingMovesByItself()
    {
        const Player player({.seed = 1});
        player.openFromMenu("openSettings");
        player.click("speed-off");
        player.click("close");
        player.click("close");
        player.type("a1ad");
        QCOMPARE(player.strayWagons(), QList<int>{});
        player.solveByKeys();
        player.item("result");
        player.settle();
        const QImage first = player.window()->grabWindow();
        QCOMPARE(player.running().filter(QRegularExpression("^(?!Timer$)")), QStringList());
        player.waitForStillness();
        QCOMPARE(player.window()->grabWindow(), first);
    }

    void theThemeChangesAtOnce()
    {
        const Player player({.seed = 1});
        const auto grass = [&] {
            return player.window()->grabWindow().pixelColor(2, 70).lightness();
        };
        player.settings().setTheme("light");
        const int day = grass();
        player.openFromMenu("openSettings");
        player.click("theme-dark");
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_Escape);
        QVERIFY(grass() < day / 2);
    }

    void theRulesAreOneTapAwayOnEverySheet()
    {
        const Player player({}, phone);
        for (const char* page : {"openLevels", "openEditor", "openCodes", "openSettings"}) {
            player.openFromMenu(page);
            player.touch("sheetRules");
            QVERIFY(
                player.window()->findChild<QObject*>("rulesSheet")->property("opened").toBool());
            for (int layer = 0; layer < 3; ++layer) {
                QVERIFY(player.find("close"));
                player.press(Qt::Key_Back);
            }
            QVERIFY(!player.find("close"));
            QTRY_VERIFY(!player.window()->findChild<QObject*>("rulesSheet"));
        }
    }

    void quitsQuietlyWithSheetsOpen()
    {
        const Player player({}, phone);
        player.openFromMenu("openEditor");
        player.touch("sheetRules");
        QVERIFY(player.window()->findChild<QObject*>("rulesSheet"));
    }

    void aDamagedSaveIsAnnounced()
    {
        const QTemporaryDir home;
        Player({.seed = 1}, phone, home.path()).type("a1");
        QVERIFY(QFile::resize(home.filePath("yard-run.json"), 40));
        const Player player({}, phone, home.path());
        QVERIFY(player.text("notice").contains("\"Run\" was damaged"));
        QCOMPARE(player.text("moves"), "1");
        player.touch("closeNotice");
        QVERIFY(!player.find("notice"));
    }

    void beingSuspendedFinishesTheSave()
    {
        const QTemporaryDir home;
        const Player player({.seed = 1}, phone, home.path());
        player.type("a1a2");
        emit qGuiApp->applicationStateChanged(Qt::ApplicationSuspended);
        QFile save(home.filePath("yard-run.json"));
        QVERIFY(save.open(QIODevice::ReadOnly));
        QVERIFY(save.readAll().contains(R"("steps":"A1 A2")"));
    }
};

QTEST_MAIN(FeaturesTest)
#include "tst_features.moc"
