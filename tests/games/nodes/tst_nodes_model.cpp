#include "games/nodes/nodes_model.h"
#include "games/nodes/nodes_saves.h"
#include "games/nodes/rules/code.h"
#include "games/nodes/rules/levels.h"
#include "support/help.h"
#include "support/puzzle_rig.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

namespace {

using Rig = PuzzleRig<NodesModel>;

void drag(NodesModel& model, int node, QPoint to)
{
    model.carry(node, to);
    model.drop(node);
}

void solve(NodesModel& model)
{
    const nodes::Points hidden = model.puzzle().hidden;
    for (int turn = 0; !model.isDecided(); ++turn) {
        QVERIFY(turn < 10 * model.nodeCount());
        const int node = turn % model.nodeCount();
        drag(model, node, {hidden[node].x, hidden[node].y});
    }
}

} // namespace

class NodesModelTest : public QObject {
    Q_OBJECT

private slots:
    void aDragShowsAtOnceAndIsOneMove()
    {
        Rig rig;
        NodesModel& model = rig.model;
        const QAbstractItemModelTester nodeRows(model.nodes());
        const QAbstractItemModelTester lampRows(model.lamps());
        model.launch(1, 13);
        model.launch(1, 2);
        const QPoint home = model.placeOf(0);
        const nodes::Point lamp = model.puzzle().targets[0];

        const QSignalSpy rows(model.nodes(), &RowModel::dataChanged);
        model.carry(0, {lamp.x, lamp.y});
        QCOMPARE(rows.size(), 2);
        QCOMPARE(model.nodes()->value(3, "next"), QPoint(lamp.x, lamp.y));
        QCOMPARE(model.lamps()->value(0, "lit"), true);
        QCOMPARE(model.standing().moves, 0);
        drag(model, 0, {-900, -900});
        QCOMPARE(model.placeOf(0), QPoint(18, 18));
        QCOMPARE(model.standing().moves, 1);
        drag(model, 0, {18, 18});
        QCOMPARE(model.standing().moves, 1);

        model.undo();
        QCOMPARE(model.placeOf(0), home);
        model.undo(true);
        QCOMPARE(model.number(), 2);
        model.redo();
        model.restart();
        QCOMPARE(model.standing().moves, 0);
        model.undo();
        QCOMPARE(model.placeOf(0), QPoint(18, 18));
    }

    void twoNodesInHandNeverMeetWhicheverIsPutBack()
    {
        Rig rig;
        NodesModel& model = rig.model;
        model.launch(1, 2);
        const QPoint second = model.placeOf(1);
        model.carry(1, {18, 18});
        model.carry(0, {18, 18});
        QVERIFY((model.placeOf(0) - model.placeOf(1)).manhattanLength() >= nodes::nodeGap);
        drag(model, 0, second);
        model.putBack(1);
        QCOMPARE(model.standing().moves, 1);
        QCOMPARE(model.placeOf(1), second);
        QVERIFY(nodes::areSpaced(model.position().nodes, nodes::nodeGap));
    }

    void winsEarnStarsThatHelpAndUndoCannotRaise()
    {
        Rig rig;
        NodesModel& model = rig.model;
        model.launch(1, 2);
        solve(model);
        QCOMPARE(model.starsOf(2), 3);
        model.openNext();
        QVERIFY(model.puzzle() == nodes::deal(1, 3, nodes::classicSize));

        drag(model, 0, {18, 18});
        showAMove(model);
        model.undo();
        QVERIFY(helpedIn(model.standing()));
        QCOMPARE(model.hintNode(), -1);
        showAMove(model);
        const QPoint ring = model.hintPlace().toPoint();
        const int node = model.hintNode();
        drag(model, node, ring + QPoint(9, 9));
        QCOMPARE(model.placeOf(node), ring);
        solve(model);
        QCOMPARE(model.ledger().total(), 4);
    }

    void theCoachIsFreeAndComesOnce()
    {
        Rig rig;
        NodesModel& model = rig.model;
        model.openMode("levels");
        QVERIFY(model.isCoaching() && model.hintNode() >= 0);
        drag(model, model.hintNode(), model.hintPlace().toPoint());
        QVERIFY(model.standing().moves == 1 && !helpedIn(model.standing()) && model.hintNode() < 0);
        solve(model);
        model.openLevel(1);
        QVERIFY(model.standing().moves == 0 && !model.isCoaching());
    }

    void eachModeResumesWithItsHistory()
    {
        const QTemporaryDir home;
        const std::string shared = nodes::codeOf(nodes::deal(9, 7, nodes::sizeOf(7)));
        {
            Rig rig(home.path());
            rig.model.launch(std::numeric_limits<std::uint64_t>::max(), 13);
            drag(rig.model, 0, {18, 18});
            QCOMPARE(rig.model.openText("ND-12"), "This code is mistyped or cut short");
            QCOMPARE(rig.model.number(), 13);
            QCOMPARE(rig.model.openText(QString::fromStdString(shared)), "");
            solve(rig.model);
            const nodes::Level classic{nodes::deal(1, 20, nodes::classicSize), 1, 20};
            nodes_saves::games().save(rig.saves, "nodes-classic",
                                      nodes::Game(nodes::openingOf(classic)), true);
            rig.saves.flush();
            rig.model.openMode("classic");
            solve(rig.model);
        }
        Rig again(home.path());
        NodesModel& model = again.model;
        model.enter();
        QCOMPARE(model.mode(), "classic");
        QVERIFY(model.number() == 20 && model.lampCount() == 5 && model.isDecided());
        QCOMPARE(model.ledger().total(), 0);
        model.openMode("own");
        QCOMPARE(model.code().toStdString(), shared);
        model.openLevel(13);
        QCOMPARE(model.placeOf(0), QPoint(18, 18));
        QCOMPARE(model.position().puzzle->seed, std::numeric_limits<std::uint64_t>::max());
        model.undo();
        QCOMPARE(model.standing().moves, 0);
    }

    void aSaveAgainstTheRulesIsRefused()
    {
        nodes::Position position = nodes::openingOf({nodes::deal(1, 1, nodes::classicSize), 1, 1});
        QVERIFY(nodes_saves::gameFrom(nodes_saves::toJson(nodes::Game(position))));
        position.nodes[0] = position.nodes[1];
        QVERIFY(!nodes_saves::gameFrom(nodes_saves::toJson(nodes::Game(position))));
        position.nodes = nodes::without(position.nodes, 0);
        QVERIFY(!nodes_saves::gameFrom(nodes_saves::toJson(nodes::Game(position))));
    }

    void theFirstFormatStillOpens()
    {
        const QTemporaryDir home;
        copyFirstSaves(home);
        Rig rig(home.path());
        rig.model.enter();
        QVERIFY(rig.model.puzzle() == nodes::deal(1, 2, nodes::classicSize));
        QVERIFY(rig.model.standing().moves == 1 && helpedIn(rig.model.standing()) &&
                rig.model.status().canRedo);
        QCOMPARE(rig.model.starsOf(1), 3);
    }
};

QTEST_GUILESS_MAIN(NodesModelTest)
#include "tst_nodes_model.moc"
