#include "games/nodes/rules/hint.h"
#include "games/nodes/rules/levels.h"
#include "ui/player.h"

namespace {

Opening level(int number)
{
    return {.seed = 1, .level = number, .game = "nodes"};
}

QString nodeName(int node)
{
    return "node" + QString::number(node);
}

// Where a place of the field is drawn.
QPoint pixelOf(const Player& player, nodes::Point place)
{
    const QQuickItem* field = player.item("board");
    const bool turned = field->height() > field->width();
    const QPointF upright =
        turned ? QPointF(nodes::fieldHeight - place.y, place.x) : QPointF(place.x, place.y);
    return field
        ->mapToScene(upright * std::max(field->width(), field->height()) / nodes::fieldWidth)
        .toPoint();
}

// Makes each move of a way to win by `play`.
void solve(const Player& player, const std::function<void(nodes::Move)>& play)
{
    const NodesModel& model = player.nodes();
    for (int moves = 1; const auto next = nodes::hint(model.puzzle(), model.position().nodes);
         ++moves) {
        play(*next);
        QCOMPARE(model.standing().moves, moves);
        QVERIFY(moves <= 2 * model.nodeCount());
    }
    QVERIFY(player.item("result") != nullptr);
}

bool isNear(QPoint a, QPoint b)
{
    return (a - b).manhattanLength() <= 3;
}

} // namespace

class NodesTest : public QObject {
    Q_OBJECT

private slots:
    void aNewPlayerFollowsTheCoachAndWinsByMouse()
    {
        const Player player({.seed = 1});
        player.host().open("nodes");
        QVERIFY(player.text("message").startsWith("Drag node"));
        QVERIFY(player.find("hinted"));
        player.nodes().launch(1, 1);
        solve(player, [&](nodes::Move move) {
            player.dragByMouse(player.centreOf(nodeName(move.node)), pixelOf(player, move.to));
        });
        QCOMPARE(player.item("stars")->property("count"), 3);
        player.click("next");
        QCOMPARE(player.text("level"), "2");
        QVERIFY(!player.find("skip"));
    }

    void winsTheLargestByTapsAloneOnAPhone()
    {
        const Player player(level(13), {360, 640});
        player.tapAt(pixelOf(player, {630, 470}));
        QCOMPARE(player.text("message"), "Choose a node first");
        solve(player, [&](nodes::Move move) {
            player.tapAt(player.centreOf(nodeName(move.node)));
            player.tapAt(pixelOf(player, move.to));
        });
    }

    void winsByKeysAloneOnATurnedField()
    {
        const Player player(level(2), {360, 640});
        const auto walk = [&](int units, Qt::Key less, Qt::Key more) {
            for (int step = 0; step < std::abs(units) / 10 + std::abs(units) % 10 / 2; ++step) {
                player.press(units < 0 ? less : more,
                             step < std::abs(units) / 10 ? Qt::NoModifier : Qt::ShiftModifier);
            }
        };
        solve(player, [&](nodes::Move move) {
            player.type(QString::number(move.node + 1));
            for (int pass = 0; pass < 2; ++pass) {
                walk(move.to.x - player.nodes().placeOf(move.node).x(), Qt::Key_Up, Qt::Key_Down);
                walk(move.to.y - player.nodes().placeOf(move.node).y(), Qt::Key_Right,
                     Qt::Key_Left);
            }
            player.press(Qt::Key_Return);
        });
        player.press(Qt::Key_Return);
        QCOMPARE(player.text("level"), "3");

        const QPoint home = player.centreOf("node0");
        player.type(" ");
        player.press(Qt::Key_Left);
        QVERIFY(player.centreOf("node0").x() < home.x());
        player.press(Qt::Key_Escape);
        QCOMPARE(player.centreOf("node0"), home);
        player.takeHint();
        player.press(Qt::Key_Return);
        QCOMPARE(player.text("moves"), "1");
    }

    void theNodeAndBeamFollowTheFingerWithoutAJump()
    {
        const Player player(level(2), {360, 640});
        const QPoint home = player.centreOf("node1");
        const QPoint grip = home + QPoint(18, -18);
        player.fingers().press(0, grip);
        QCOMPARE(player.centreOf("node1"), home);
        for (const QPoint step : {QPoint(0, 4), {-9, 12}, {-14, 25}}) {
            player.fingers().move(0, grip + step);
            QVERIFY(isNear(player.centreOf("node1"), home + step));
            const QQuickItem* beam = player.item("beam0");
            QVERIFY(isNear(beam->mapToScene({beam->width(), beam->height() / 2}).toPoint(),
                           home + step));
        }
        player.fingers().release(0, grip + QPoint(-14, 25));
        QCOMPARE(player.text("moves"), "1");
    }

    void aLampIsLitJustWhenTheDrawnBeamTouchesIt()
    {
        const Player player(level(13));
        int lit = 0;
        for (int x = 40; x < 640; x += 7) {
            player.nodes().carry(0, {x, 30 + x % 400});
            for (int index = 0; index < 15; ++index) {
                const QQuickItem* lamp = player.item(QString("lamp%1").arg(index));
                qreal gap = 1000;
                for (int stretch = 0; stretch < 7; ++stretch) {
                    const QQuickItem* beam = player.item(QString("beam%1").arg(stretch));
                    const QPointF at = lamp->mapToItem(beam, lamp->boundingRect().center());
                    const QPointF axis(std::clamp(at.x(), 0.0, beam->width()), beam->height() / 2);
                    gap = std::min(gap, QLineF(at, axis).length() -
                                            (beam->height() + lamp->width()) / 2);
                }
                const bool hasRays = player.find(QString("rays%1").arg(index)) != nullptr;
                QVERIFY(std::abs(gap) < 0.01 || hasRays == (gap < 0));
                lit += hasRays ? 1 : 0;
            }
        }
        QVERIFY(lit > 100);
    }

    void twoFingersDragTwoNodes()
    {
        const Player player(level(2), {360, 640});
        const QPoint first = player.centreOf("node0");
        const QPoint second = player.centreOf("node2");
        const QPoint top = pixelOf(player, {40, 240});
        const QPoint foot = pixelOf(player, {600, 240});
        player.fingers().press(0, first);
        player.fingers().move(0, first).press(1, second);
        player.fingers().move(0, top).move(1, foot);
        QVERIFY(isNear(player.centreOf("node0"), top) && isNear(player.centreOf("node2"), foot));
        player.fingers().release(0, top).move(1, foot);
        QVERIFY(isNear(player.centreOf("node2"), foot));
        player.fingers().release(1, foot);
        QCOMPARE(player.text("moves"), "2");
        player.touch("undo");
        QVERIFY(isNear(player.centreOf("node0"), top));
        QCOMPARE(player.centreOf("node2"), second);
    }

    void turningOrUndoingInMidDragChangesNothing()
    {
        const Player player(level(7), {360, 640});
        const nodes::Points start = player.nodes().position().nodes;
        const QString lit = player.text("lit");
        player.dragByTouch(player.centreOf("node0"), {180, 300},
                           [&] { player.resize({640, 360}); });
        QVERIFY(player.nodes().position().nodes == start);
        QCOMPARE(player.text("lit"), lit);
        QVERIFY(isNear(player.centreOf("node0"), pixelOf(player, start[0])));

        player.dragByMouse(player.centreOf("node0"), {-50, -50});
        QCOMPARE(player.nodes().placeOf(0), QPoint(18, 18));
        player.dragByTouch(player.centreOf("node1"), {180, 200}, [&] { player.type("u"); });
        QVERIFY(player.nodes().position().nodes == start && player.nodes().status().canRedo);
    }

    void aNewPlayerDragsNodesFromPostToPost()
    {
        const Player player({.game = "nodes"}, {360, 640});
        const NodesModel& model = player.nodes();
        for (int level = 1; level <= 3; ++level) {
            QCOMPARE(player.text("level"), QString::number(level));
            for (const auto [node, to] : nodes::wayFrom(model.puzzle(), model.puzzle().start)) {
                player.dragByTouch(player.centreOf(nodeName(node)),
                                   pixelOf(player, to) + QPoint(9, -6));
            }
            QCOMPARE(player.item("stars")->property("count").toInt(), 3);
            player.touch("next");
        }
    }

    void aCodeTravelsByTheClipboardAndTheGameResumes()
    {
        const QTemporaryDir home;
        {
            const Player player(level(7), {1280, 800}, home.path());
            player.press(Qt::Key_C, Qt::ControlModifier);
            QCOMPARE(player.text("message"), "Code copied");
            player.openFromMenu("set1");
            player.press(Qt::Key_V, Qt::ControlModifier);
            Platform::copy("AM-1");
            player.press(Qt::Key_V, Qt::ControlModifier);
            QVERIFY(player.text("message").endsWith("mistyped or cut short"));
        }
        const Player again({}, {1280, 800}, home.path());
        QVERIFY(again.nodes().puzzle() == nodes::deal(1, 7, nodes::sizeOf(7)));
        again.openFromMenu("openLevels");
        again.click("openEndless");
        QVERIFY(!again.item("level2")->isEnabled());
        again.click("level1");
        QCOMPARE(again.text("level"), "1");
    }
};

QTEST_MAIN(NodesTest)
#include "tst_nodes.moc"
