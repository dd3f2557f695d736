#include "games/yard/rules/code.h"
#include "ui/player.h"

#include <QFont>
#include <QTest>

namespace {

QString trackItem(yard::Track track)
{
    return QStringLiteral("track") + track.name;
}

// The five ways to make a move, in turn.
void playMove(const Player& player, yard::Move move, int way)
{
    const QString from = trackItem(move.from);
    const QString to = trackItem(move.to);
    switch (way % 5) {
    case 0:
        player.click(from);
        player.click(to);
        break;
    case 1:
        player.touch(from);
        player.touch(move.to == yard::departure ? from : to);
        break;
    case 2:
        player.dragByMouse(player.centreOf(from), player.centreOf(to));
        break;
    case 3:
        player.dragByTouch(player.centreOf(from), player.centreOf(to));
        break;
    default:
        player.type(QString::fromStdString(yard::nameOf(move)).toLower());
    }
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void winsAWholeRunByMouseTouchAndKeys_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("desktop") << QSize(1280, 800);
        QTest::newRow("phone") << QSize(360, 640);
    }

    void winsAWholeRunByMouseTouchAndKeys()
    {
        QFETCH(const QSize, size);
        const Player player({.seed = 7}, size);
        int total = 0;
        for (int level = 1; level <= 12; ++level) {
            // A train takes seconds to leave, so only a short and a long one are watched.
            player.settings().setSpeed(level % 11 == 1 ? "normal" : "off");
            player.waitForDeal();
            QVERIFY(player.window()->title().contains("Shunting Yard"));
            QVERIFY(player.window()->title().endsWith(QString("Level %1").arg(level)));
            const yard::Puzzle puzzle = yard::deal(7, level);
            QCOMPARE(player.text("par"), QString::number(puzzle.par()));
            for (const yard::Move move : puzzle.solution) {
                playMove(player, move, level);
            }
            total += puzzle.par();
            QCOMPARE(player.text("moves"), QString::number(puzzle.par()));
            QCOMPARE(player.text("standing"), QString("%1 spare").arg(2 * level));
            if (level % 5 == 4) {
                player.press(Qt::Key_Return);
            } else {
                QCOMPARE(player.item("stars")->property("count"), 3);
                level % 2 == 0 ? player.click("next") : player.touch("next");
            }
        }
        QCOMPARE(player.text("verdict"), "You win! Every train left on time.");
        QCOMPARE(player.text("summary"), "12 levels cleared");
        QCOMPARE(player.text("totalMoves"), QString::number(total));
        player.click("reportNewRun");
        player.click("level1");
        QTRY_VERIFY(player.yard().isPlaying());
        QCOMPARE(player.text("level"), "1");
    }

    void arrowsAndSpaceAreEnough()
    {
        const Player player({.seed = 1});
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Space, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space}) {
            player.press(key);
        }
        QCOMPARE(player.yard().lane("2")->wagons(), yard::Train{2});
        QCOMPARE(player.item("focusRing")->parentItem(), player.item("track2"));
        player.solveByKeys();
        player.press(Qt::Key_Return);
        QCOMPARE(player.text("level"), "2");
    }

    void aPickMarksTracksAndARefusalSaysWhy()
    {
        const Player player({.seed = 1});
        player.type("a1a1a");
        QVERIFY(player.find("mark2") && !player.find("mark1") && !player.find("markD"));
        player.press(Qt::Key_Escape);
        QVERIFY(!player.find("mark2"));
        player.dragByMouse(player.centreOf("trackA"), player.centreOf("trackD"));
        QCOMPARE(player.text("message"), "Wagon 1 must leave before 3");
        QCOMPARE(player.text("moves"), "2");
    }

    void aDragThatEndsNowherePutsTheWagonDown()
    {
        const Player player({.seed = 1});
        player.dragByMouse(player.centreOf("trackA"), {1270, 790});
        QCOMPARE(player.yard().pickedWagon(), 0);
        QCOMPARE(player.yard().state().count, 0);
        QVERIFY(!player.find("dragged"));
    }

    void anUnsteadyTapIsStillATap()
    {
        const Player player({.seed = 1});
        for (const char* track : {"trackA", "track1"}) {
            player.dragByTouch(player.centreOf(track), player.centreOf(track) + QPoint(25, 3));
        }
        QCOMPARE(player.yard().lane("1")->wagons(), yard::Train{2});
    }

    void quickMovesAllApplyAndThePictureKeepsUp()
    {
        const Player player({.seed = 1, .level = 12});
        const std::vector<yard::Move> moves = player.yard().setup().puzzle.solution;
        for (const yard::Move move : std::span(moves).first(10)) {
            playMove(player, move, 4);
            QVERIFY(player.strayWagons().size() <= 1);
            QTest::qWait(50);
        }
        QVERIFY(player.yard().state() ==
                *yard::moveAll(yard::start(1, 12), std::span(moves).first(10)));
        player.waitForRest();
        QCOMPARE(player.strayWagons(), QList<int>{});
    }

    void hammeringUndoAndResizingLeaveEachWagonOnItsPlace()
    {
        const Player player({.seed = 1, .level = 12});
        player.solveByKeys();
        for (int i = 0; i < 20; ++i) {
            player.press(Qt::Key_Z, i % 4 == 3 ? Qt::ControlModifier | Qt::ShiftModifier
                                               : Qt::ControlModifier);
            QTest::qWait(i % 3 * 20);
        }
        QCOMPARE(player.text("moves"), "19");
        player.waitForRest();
        QCOMPARE(player.strayWagons(), QList<int>{});

        player.type("u");
        QCOMPARE(player.strayWagons().size(), 1);
        player.resize({360, 640});
        player.waitForRest();
        QCOMPARE(player.strayWagons(), QList<int>{});
    }

    void aSolvedTrainGetsItsSignalAndLeaves()
    {
        const Player player({.seed = 1});
        QCOMPARE(player.item("semaphore")->property("clear"), false);
        player.solveByKeys();
        player.waitForRest();
        QCOMPARE(player.item("semaphore")->property("clear"), true);
        QVERIFY(player.centreOf("wagon1").x() > 1280);
        player.click("undo");
        player.waitForRest();
        QCOMPARE(player.item("semaphore")->property("clear"), false);
        QCOMPARE(player.strayWagons(), QList<int>{});
    }

    void theButtonsWork()
    {
        const Player player({.seed = 1}, {360, 640});
        player.type("a1a2");
        for (const auto& [button, moves] :
             {std::pair{"undo", "1"}, {"redo", "2"}, {"restart", "0"}}) {
            player.touch(button);
            QCOMPARE(player.text("moves"), moves);
        }
        player.openFromMenu("endRun");
        QVERIFY(player.text("verdict").startsWith("Run lost"));
        player.touch("resume");
        player.press(Qt::Key_F1);
        player.type("a1");
        player.press(Qt::Key_Escape);
        player.type("a2");
        QCOMPARE(player.text("moves"), "1");
    }

    void fifteenWagonsAreReadableAtEverySize()
    {
        const Player player({.seed = 1, .level = 12});
        for (const QSize size :
             {QSize(360, 640), QSize(640, 360), QSize(800, 800), QSize(2560, 1440)}) {
            player.resize(size);
            player.waitForRest();
            const QQuickItem* view = player.item("yardView");
            for (int wagon = 1; wagon <= 15; ++wagon) {
                const auto* number =
                    player.item(QString("wagon%1").arg(wagon))->findChild<QQuickItem*>("number");
                QVERIFY(number->property("font").value<QFont>().pixelSize() >= 13);
                QVERIFY(view->boundingRect().contains(
                    number->mapRectToItem(view, number->boundingRect())));
            }
            for (const char* name :
                 {"level", "moves", "par", "target", "standing", "undo", "menu"}) {
                const QQuickItem* item = player.item(name);
                QVERIFY2(QRectF({}, size).contains(item->mapRectToScene(item->boundingRect())),
                         name);
            }
        }
    }
};

QTEST_MAIN(PlayTest)
#include "tst_play.moc"
