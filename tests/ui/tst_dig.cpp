#include "games/dig/block_field.h"
#include "games/dig/rules/code.h"
#include "games/dig/rules/digs.h"
#include "support/digs.h"
#include "support/rounds.h"
#include "ui/player.h"

namespace {

QPoint centreOf(const Player& player, int cell)
{
    const QQuickItem* board = player.item("blocks");
    const int side = player.dig().state().board.side;
    const int row = cell / side;
    return board->mapToScene(QPointF(cell % side + 0.5, row + 0.5) * board->width() / side)
        .toPoint();
}

// Where that cell's block is drawn.
QPoint blockAt(const Player& player, int cell)
{
    const auto* field = qobject_cast<BlockField*>(player.item("blocks"));
    return field->mapToScene(field->centreOf(cell)).toPoint();
}

using Play = std::function<void(int from, int to)>;

void make(const Player& player, dig::Slide slide, const Play& play)
{
    const dig::State expected = dig::slide(player.dig().state(), slide)->state;
    const auto [from, to] = dig::movedIntoSet(player.dig().state().board, slide);
    play(from, to);
    QVERIFY(player.dig().state() == expected);
}

// Each slide follows the last at once, in the middle of its chain.
void win(const Player& player, const Play& play)
{
    for (const dig::Slide slide : wayFrom(player.dig().state())) {
        make(player, slide, play);
        QVERIFY(player.dig().show()->stage() != DigShow::Stage::Rest);
    }
    QVERIFY(!player.find("result"));
    QVERIFY(player.item("stars")->property("count").toInt() > 0);
}

Play byMouse(const Player& player)
{
    return
        [&](int from, int to) { player.dragByMouse(centreOf(player, from), centreOf(player, to)); };
}

} // namespace

class DigTest : public QObject {
    Q_OBJECT

private slots:
    void aNewPlayerFollowsTheCoachAndWinsByMouse()
    {
        const Player player({.seed = 1});
        player.settings().setSpeed("fast");
        player.host().open("dig-site");
        QVERIFY(player.text("message").startsWith("Drag the marked block"));
        QVERIFY(player.find("hinted"));
        byMouse(player)(player.dig().hintFrom(), player.dig().hintTo());
        QCOMPARE(player.text("moves"), "1");
        win(player, byMouse(player));
        player.click("next");
        QCOMPARE(player.text("level"), "2");
        player.openFromMenu("openShelf");
        QCOMPARE(player.text("relic0"), "Coin");
        QCOMPARE(player.text("relic1"), "Dig 2");
    }

    void aHintBesideTheCoachDoesNotHoldBackTheSlide()
    {
        const Player player({.game = "dig-site"});
        player.takeHint();
        QVERIFY(player.find("hinted"));
        QVERIFY(!player.text("message").contains("Ask again"));
    }

    // A sliding line needs more pictures than a board at rest.
    void aSlideLeavesTheOtherBlocksWhereTheyAre()
    {
        const Player player({.game = "dig-site"});
        player.dig().skipCoach();
        const QPoint corner = centreOf(player, player.dig().state().board.cells() - 1);
        const auto picture = [&] {
            player.settle();
            return player.window()->grabWindow().copy({corner - QPoint(40, 40), QSize(80, 80)});
        };
        const QImage before = picture();
        player.dragByTouch(centreOf(player, 0), centreOf(player, 1) + QPoint(50, 0),
                           [&] { QCOMPARE(picture(), before); });
    }

    void theMapOpensADigAndTheSolutionPlaysApartFromIt()
    {
        const Player player({.game = "dig-site"}, {360, 640});
        player.settings().setSpeed("fast");
        player.openFromMenu("openLevels");
        QVERIFY(!player.item("set4")->isEnabled());
        player.touch("set3");
        player.openFromMenu("showSolution");
        QTRY_COMPARE_WITH_TIMEOUT(player.text("message"), "Done in 3 moves", 30'000);
        player.touch("done");
        QCOMPARE(player.text("moves"), "0");
        win(player, [&](int from, int to) {
            player.tapAt(centreOf(player, from));
            player.tapAt(centreOf(player, to));
        });
        QCOMPARE(player.dig().levelSet()->starsOf(3), 1);
    }

    void winsByTapsAloneOnAPhone()
    {
        const Player player({.level = 8, .game = "dig-site"}, {360, 640});
        player.settings().setSpeed("fast");
        QVERIFY(player.item("block0")->width() >= 48);
        win(player, [&](int from, int to) {
            player.tapAt(centreOf(player, from));
            player.tapAt(centreOf(player, to));
        });
    }

    void winsByKeysAlone()
    {
        const Player player({.level = 5, .language = "ar", .game = "dig-site"});
        player.settings().setSpeed("fast");
        const auto walk = [&](int from, int to, Qt::KeyboardModifiers modifiers) {
            for (int step = 0; step < std::abs(to % 7 - from % 7); ++step) {
                player.press(to % 7 < from % 7 ? Qt::Key_Left : Qt::Key_Right, modifiers);
            }
            for (int step = 0; step < std::abs(to / 7 - from / 7); ++step) {
                player.press(to < from ? Qt::Key_Up : Qt::Key_Down, modifiers);
            }
        };
        player.press(Qt::Key_Left);
        QVERIFY((player.centreOf("cursor") - centreOf(player, 24)).manhattanLength() <= 2);
        QVERIFY(player.centreOf("block0").x() < player.centreOf("block1").x());
        int cursor = 24;
        win(player, [&](int from, int to) {
            walk(cursor, from, {});
            walk(from, to, Qt::ShiftModifier);
            player.press(Qt::Key_Return);
            cursor = to;
        });
        player.press(Qt::Key_Return);
        player.item("set1");
    }

    void theLineFollowsTheFingerWrapsAndLightsUp()
    {
        const Player player({.game = "dig-site",
                             .code = dig::codeOf(stateOf("11231 34562 56745 72317 45674")).c_str()},
                            {360, 640});
        const QPoint grip = centreOf(player, 2);
        const int pitch = static_cast<int>(player.item("block0")->width());
        player.fingers().press(0, grip);
        player.fingers().move(0, grip + QPoint(20, 3));
        QVERIFY((blockAt(player, 2) - grip - QPoint(20, 0)).manhattanLength() <= 1);
        QCOMPARE(blockAt(player, 7), centreOf(player, 7));
        // The brick that leaves on the right shows on the left.
        const QImage picture = player.window()->grabWindow();
        QCOMPARE(picture.pixelColor(centreOf(player, 0) - QPoint(pitch / 2 - 12, 0)),
                 QColor("#c9523d"));
        QCOMPARE(player.dig().show()->blocks()->value(0, "lit"), false);

        player.fingers().move(0, grip + QPoint(pitch, 3));
        QCOMPARE(player.dig().show()->blocks()->value(0, "lit"), true);
        player.fingers().move(0, grip - QPoint(pitch, 0));
        player.fingers().release(0, grip - QPoint(pitch, 0));
        QCOMPARE(player.text("message"), "That slide makes no set of three");
        QTRY_COMPARE(blockAt(player, 2), grip);
        QCOMPARE(player.text("moves"), "0");
    }

    void aHeldLinePlaysOnToTheSettledBoardAtAnySpeed()
    {
        const Player player({.game = "dig-site"}, {360, 640});
        player.settings().setSpeed("off");
        DigModel& model = player.dig();
        model.openSetLevel(dig::set::chainLesson);
        player.settle();
        const auto cells =
            dig::movedIntoSet(model.state().board, model.position().puzzle->solution.front());
        player.dragByTouch(centreOf(player, cells.first), centreOf(player, cells.second), [&] {
            QVERIFY(player.find("losing"));
            QTRY_VERIFY_WITH_TIMEOUT(
                model.show()->wave() == 2 && model.show()->stage() == DigShow::Stage::Rest, 30'000);
            QCOMPARE(player.text("moves"), "0");
        });
        QVERIFY(player.text("moves") == "1" && !player.find("losing"));
    }

    void aChainPlaysOutWaveByWave()
    {
        const Player player({.seed = 1, .game = "dig-site"});
        player.settings().setSpeed("fast");
        const dig::Slide best = dig::search(player.dig().state()).slides.at(0);
        const auto waves = dig::slide(player.dig().state(), best)->waves.size();
        std::size_t scoresShown = 0;
        connect(player.dig().show(), &DigShow::stageBegan, player.window(),
                [&] { scoresShown += player.find("waveScore") != nullptr ? 1 : 0; });
        make(player, best, byMouse(player));
        QCOMPARE(player.text("score"), "0");
        QTRY_COMPARE_WITH_TIMEOUT(player.dig().show()->stage(), DigShow::Stage::Rest, 30'000);
        QCOMPARE(scoresShown, waves);
        QCOMPARE(player.text("best"), QString::number(player.dig().score()));
        for (int cell = 0; cell < 49; ++cell) {
            QCOMPARE(blockAt(player, cell), centreOf(player, cell));
        }
    }

    void aLongChainQuickensToALimit()
    {
        const Player player({.level = 1, .game = "dig-site"});
        DigShow& show = *player.dig().show();
        const auto* timer = player.window()->findChild<QObject*>("stageTimer");
        QVERIFY(timer);
        for (const dig::Slide slide : dig::search(player.dig().state()).slides) {
            make(player, slide, byMouse(player));
        }
        QList<int> lengths;
        for (support::Rounds rounds; show.stage() != DigShow::Stage::Rest;
             show.advance(), ++rounds) {
            if (show.stage() == DigShow::Stage::Vanish) {
                lengths.append(timer->property("duration").toInt());
            }
        }
        QCOMPARE(lengths.mid(0, 3), QList({460, 460, 391}));
        QCOMPARE(lengths.value(7), 184);
        QCOMPARE(lengths.last(), 184);
    }

    void turningOrEscapeInMidDragSlidesNothing()
    {
        const Player player({.level = 5, .game = "dig-site"}, {360, 640});
        const dig::State start = player.dig().state();
        const auto cells = dig::movedIntoSet(start.board, dig::plainestSlide(start));
        const auto dragWhile = [&](const std::function<void()>& meanwhile) {
            player.dragByTouch(centreOf(player, cells.first), centreOf(player, cells.second),
                               meanwhile);
        };
        dragWhile([&] { player.press(Qt::Key_Escape); });
        dragWhile([&] { player.resize({640, 360}); });
        QVERIFY(player.dig().state() == start && player.dig().picked() < 0);
        dragWhile([] {});
        QCOMPARE(player.dig().standing().moves, 1);
    }

    void withAnimationOffAHintPlaysOutAtOnce()
    {
        const Player player({.level = 9, .game = "dig-site"});
        player.settings().setSpeed("off");
        player.takeHint();
        player.item("hinted");
        player.press(Qt::Key_Return);
        QCOMPARE(player.dig().show()->stage(), DigShow::Stage::Rest);
        QCOMPARE(player.text("moves"), "1");
    }
};

QTEST_MAIN(DigTest)
#include "tst_dig.moc"
