#include "games/maze/rules/catalogue.h"
#include "games/maze/rules/code.h"
#include "support/mazes.h"
#include "ui/player.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSignalSpy>
#include <QTest>

namespace {

constexpr QSize phone(360, 640);

Opening firstLesson()
{
    return {.game = "arrow-maze", .code = maze::codeOf(maze::catalogue().front().board()).c_str()};
}

std::string placed(const Player& player)
{
    const MazeModel& maze = *player.maze().maze();
    return maze::nameOf(maze.position().placed, maze.puzzle().board.width);
}

int starsOf(const Player& player)
{
    return player.item("stars")->property("count").toInt();
}

} // namespace

class MazeTest : public QObject {
    Q_OBJECT

private slots:
    void winsByTapsAlone()
    {
        const Player player({.seed = 1}, phone);
        player.host().open("arrow-maze");
        player.waitForDeal();
        QCOMPARE(player.window()->title(), "Shunting Yard - Arrow Maze");
        QCOMPARE(player.text("level"), "1");
        player.paste(QString::fromStdString(maze::codeOf(maze::catalogue().front().board())));
        player.waitForDeal();
        QCOMPARE(player.text("start"), "Put an arrow on the start square");
        for (const char* name : {"arrow2", "square8", "square9", "square9", "square12"}) {
            player.touch(name);
        }
        QCOMPARE(player.text("start"), "Start");
        player.touch("start");
        QCOMPARE(starsOf(player), 3);
        QTRY_COMPARE(player.text("outcome"), "2 arrows: there is no way with fewer.\nWays with the "
                                             "fewest arrows: you have found 1 of 2.");
        player.touch("next");
        player.touch("toClassics");
        player.touch("board-loopdeloop");
        player.waitForDeal();
        QCOMPARE(player.text("title"), "Loopdeloop");
    }

    void winsByDragsAlone()
    {
        const Player player(firstLesson(), phone);
        player.dragByTouch(player.centreOf("arrow2"), player.centreOf("square9"),
                           [&] { QVERIFY(player.find("dragged")); });
        player.dragByTouch(player.centreOf("square9"), player.centreOf("square8"));
        player.dragByMouse(player.centreOf("arrow1"), player.centreOf("square10"));
        QCOMPARE(player.text("message"), "An arrow needs an empty square");
        player.dragByMouse(player.centreOf("arrow1"), player.centreOf("square17"));
        player.dragByMouse(player.centreOf("square17"), player.centreOf("arrow1"));
        QCOMPARE(placed(player), "1,1,R");
        player.dragByTouch(player.centreOf("arrow1"), player.centreOf("square11"),
                           [&] { player.resize(phone.transposed()); });
        QCOMPARE(placed(player), "1,1,R");
        QVERIFY(!player.find("dragged"));
        player.dragByTouch(player.centreOf("arrow1"), player.centreOf("square11"));
        player.click("start");
        QCOMPARE(starsOf(player), 3);
    }

    void winsByKeysAloneWhichNeverMirror()
    {
        const Player player({.language = "ar", .game = "arrow-maze", .code = firstLesson().code});
        QVERIFY(player.centreOf("square8").x() < player.centreOf("square9").x());
        QVERIFY(player.centreOf("arrow1").x() < player.centreOf("arrow2").x());
        player.press(Qt::Key_Right, Qt::ShiftModifier);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_1, Qt::Key_Delete, Qt::Key_Right,
                                  Qt::Key_Right, Qt::Key_Space, Qt::Key_U, Qt::Key_Y}) {
            player.press(key);
        }
        QCOMPARE(placed(player), "1,1,R 1,4,L");
        player.press(Qt::Key_Return);
        QCOMPARE(starsOf(player), 3);
        player.maze().levelSet()->open(1);
        player.waitForDeal();
        player.type("2");
        QCOMPARE(placed(player), "1,1,R");
    }

    void stepsPausesScrubsAndCrashes()
    {
        const Player player(firstLesson());
        const MazeRun& run = *player.maze().run();
        player.type("2s");
        player.click("redo");
        QCOMPARE(player.text("steps"), "2");
        QTRY_COMPARE(player.centreOf("trolley"), player.centreOf("square10"));
        player.click("speed");
        player.click("playPause");
        player.item("crash");
        QCOMPARE(player.text("message"), "The trolley hit a wall");
        QCOMPARE(player.item("square8")->property("kind"), 2);

        const QPoint middle = player.centreOf("scrubber");
        player.dragByMouse(middle,
                           middle - QPoint(qRound(player.item("scrubber")->width() * 0.27), 0));
        QCOMPARE(run.step(), 1);
        player.type("pp");
        player.waitForStillness();
        QCOMPARE(run.step(), 1);
        player.press(Qt::Key_End);
        player.click("square11");
        QCOMPARE(placed(player), "1,1,R 1,4,L");
    }

    void withAnimationOffTheRunIsOverAtOnceAndNoFrameIsDrawn()
    {
        const Player player(firstLesson());
        player.settings().setSpeed("off");
        player.type("2");
        player.press(Qt::Key_Return);
        QCOMPARE(player.text("steps"), "5");
        QSignalSpy frames(player.window(), &QQuickWindow::afterRendering);
        QTRY_VERIFY_WITH_TIMEOUT(!frames.wait(600), 20'000);
    }

    void designsTestsSavesAndShares()
    {
        const QTemporaryDir home;
        {
            const Player player(firstLesson(), phone, home.path());
            player.openFromMenu("openEditor");
            player.dragByTouch(player.centreOf("square15"), player.centreOf("square19"));
            QTRY_COMPARE(player.text("message"), "This board cannot be solved");
            player.touch("undo");
            QTRY_COMPARE(player.text("message"), "Solvable with 2 arrows, and no fewer");
            player.touch("tool6");
            player.touch("square10");
            player.touch("openSize");
            player.touch("columns-more");
            player.touch("loose1-less");
            player.press(Qt::Key_Back);
            const QString design = player.maze().code();

            player.touch("playtest");
            player.waitForDeal();
            player.type("2");
            player.touch("start");
            QCOMPARE(starsOf(player), 3);
            player.press(Qt::Key_Back);
            player.press(Qt::Key_Back);
            QVERIFY(player.maze().isEditing());
            QCOMPARE(player.maze().code(), design);

            player.touch("openSave");
            player.type("<i>mine");
            player.press(Qt::Key_Return);
            QCOMPARE(player.text("title"), "<i>mine");
            player.openFromMenu("openCodes");
            player.touch("copyList");
            QVERIFY(QGuiApplication::clipboard()->text().startsWith(
                "// <i>mine\n8*7, 8, 3, 2, 3, 4,\n"));
        }
        const Player again({}, phone, home.path());
        QVERIFY(again.find("playtest"));
        again.openFromMenu("openOwn");
        again.touch("own0");
        again.waitForDeal();
        QCOMPARE(again.text("par"), "1");
    }

    void aListWithCommentsCanBePastedIntoTheField()
    {
        const Player player(firstLesson());
        const std::string list = "# A note\r\n" + maze::listOf(support::classic(5));
        QGuiApplication::clipboard()->setText(QString::fromStdString(list));
        player.openFromMenu("openCodes");
        player.click("typedCode");
        player.press(Qt::Key_V, Qt::ControlModifier);
        player.click("playCode");
        player.waitForDeal();
        QCOMPARE(player.text("par"), "6");
    }

    void aBigBoardZoomsAndPans()
    {
        const maze::Board big{16, std::vector(256, maze::Square::Empty), 0, {20, 0, 0, 0}};
        const Player player({.game = "arrow-maze", .code = maze::codeOf(big).c_str()}, phone);
        const qreal small = player.item("square136")->width();
        player.pinch(player.centreOf("square136"), 40, 200);
        QVERIFY(player.item("board")->scale() * small >= 48);
        const QPoint before = player.centreOf("square136");
        player.dragByTouch(before, before + QPoint(60, 0));
        QVERIFY(player.centreOf("square136").x() > before.x() + 30);
        QCOMPARE(placed(player), "");
        player.touch("square136");
        player.dragByTouch(player.centreOf("square136"), player.centreOf("square135"));
        QCOMPARE(placed(player), "8,7,L");
    }

    void eachGameWaitsWhileTheOtherIsPlayed()
    {
        const Player player({.seed = 1, .level = 3, .game = "arrow-maze"});
        QCOMPARE(player.text("title"), "Hard");
        player.takeHint();
        player.item("hinted");
        player.host().open("yard");
        player.waitForDeal();
        player.type("a1");
        player.host().open("arrow-maze");
        QCOMPARE(player.text("title"), "Hard");
        player.type("u");
        QCOMPARE(player.yard().state().count, 1);
    }
};

QTEST_MAIN(MazeTest)
#include "tst_maze.moc"
