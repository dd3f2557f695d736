#include "games/dig/rules/code.h"
#include "games/maze/rules/catalogue.h"
#include "games/maze/rules/code.h"
#include "games/yard/rules/code.h"
#include "games/yard/rules/solver.h"
#include "games/yard/yard_words.h"
#include "platform/voice.h"
#include "support/digs.h"
#include "support/help.h"
#include "ui/tour.h"

#include <QAccessible>
#include <QScopedValueRollback>
#include <QTest>

namespace {

using Nodes = QList<QAccessibleInterface*>;

// All that a screen reader would offer.
Nodes treeOf(QAccessibleInterface* node)
{
    if (node == nullptr || node->state().invisible) {
        return {};
    }
    Nodes nodes{node};
    for (int i = 0; i < node->childCount(); ++i) {
        nodes += treeOf(node->child(i));
    }
    return nodes;
}

Nodes treeOf(const Player& player)
{
    return treeOf(QAccessible::queryAccessibleInterface(player.window()));
}

bool canBePressed(QAccessibleInterface* node)
{
    return !node->state().disabled && node->actionInterface() != nullptr &&
           node->actionInterface()->actionNames().contains(
               QAccessibleActionInterface::pressAction());
}

QAccessibleInterface* named(const Player& player, const QString& name)
{
    for (QAccessibleInterface* node : treeOf(player)) {
        if (node->text(QAccessible::Name) == name && canBePressed(node)) {
            return node;
        }
    }
    throw std::runtime_error("nothing to press is named " + name.toStdString());
}

// What is announced in answer. Qt sends no events unless a screen reader runs, so this reads the
// notification that they point to.
QStringList press(const Player& player, const QString& name)
{
    QCoreApplication::processEvents();
    QStringList heard;
    const QObject listener;
    const Voice& voice = player.singleton<Voice>("Voice");
    QObject::connect(&voice, &Voice::textChanged, &listener, [&] {
        const auto* notification = QAccessible::queryAccessibleInterface(voice.mouth());
        heard += notification->text(QAccessible::Name).split('\n');
    });
    named(player, name)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
    player.waitForDeal();
    player.settle();
    QCoreApplication::processEvents();
    return heard;
}

QString describe(const Player& player, const QString& name)
{
    return named(player, name)->text(QAccessible::Description);
}

} // namespace

// Plays through the accessibility tree alone.
class ScreenReaderTest : public QObject {
    Q_OBJECT

private slots:
    void playsNodes()
    {
        const Player player({.seed = 1, .level = 2, .game = "nodes"});
        QVERIFY(press(player, "Node 1").contains("Tap where node 1 should go"));
        const QString state =
            nodes::isLit(player.nodes().position().nodes, player.nodes().puzzle().targets[0])
                ? "lit"
                : "dark";
        const QString place = describe(player, "Lamp 1, " + state);
        QVERIFY(press(player, "Lamp 1, " + state).join(' ').contains("Lamps lit: "));
        QCOMPARE(describe(player, "Node 1"), place);
        for (int star = 0; star < 2; ++star) {
            showAMove(player.nodes());
            player.nodes().proceed();
        }
        player.nodes().restart();
        QStringList heard;
        for (int hints = 0; hints < 8 && !player.nodes().isDecided(); ++hints) {
            press(player, "Hint");
            const QString node = press(player, "Hint").join(' ').section(' ', 1, 1);
            heard = press(player, "The ring for node " + node);
        }
        QVERIFY(heard.contains("All lamps lit"));
    }

    void aDoorOpensWithoutAWalk()
    {
        const Player player({.game = "station"}, {360, 640});
        QCOMPARE(describe(player, "Nodes"), "Light every lamp with one beam\n0 stars");
        press(player, "Nodes");
        QCOMPARE(player.window()->title(), "Shunting Yard - Nodes");
    }

    void aReaderThatStartsLateFindsEveryPiece()
    {
        const QScopedValueRollback<bool> without(Player::hasScreenReader, false);
        for (const auto& [game, piece] :
             {std::pair("yard", "place1"), {"goods-yard", "place1-0"}, {"dig-site", "block0"}}) {
            const Player player({.game = game});
            player.press(Qt::Key_Down);
            player.press(Qt::Key_Space);
            QVERIFY(!player.find(piece));
            QAccessible::setActive(true);
            QVERIFY(player.find(piece));
        }
    }

    void playsADig()
    {
        dig::State start = stateOf("11231 34562 56745 72317 45674");
        start.relics = {{0, 0, 1}};
        start.slidesLeft = 3;
        const Player player({.game = "dig-site", .code = dig::codeOf(start).c_str()});
        player.settings().setSpeed("off");
        QCOMPARE(describe(player, "Brick: row 1, column 1"), "A relic under 1 layer");
        press(player, "Wave: row 1, column 3");
        QVERIFY(
            press(player, "Brick: row 1, column 2").contains("That slide makes no set of three"));
        press(player, "Brick: row 1, column 2");
        const QStringList heard = press(player, "Wave: row 1, column 3");
        QVERIFY(heard.contains("Layers left: 0"));
        QVERIFY(heard.contains("All relics found"));
    }

    void tracksAndWagonsSayWhatStandsWhere()
    {
        const Player player({.code = "1,2:3,1,4,2"});
        QCOMPARE(describe(player, "Arrival"), "From the open end: 2, 4, 1, and 3");
        QCOMPARE(describe(player, "Siding 2"), "Empty, with room for 2 wagons");
        QCOMPARE(describe(player, "Wagon 1, due"), "2 wagons in its way");
        QCOMPARE(describe(player, "Wagon 2"), "Free to move");
        player.type("a1a22");
        QCOMPARE(describe(player, "Siding 1"), "Full. From the open end: 2");
        QCOMPARE(describe(player, "Siding 2"), "Room for 1 more wagon. From the open end: 4");
        QCOMPARE(describe(player, "Wagon 4"), "Picked up");
        QCOMPARE(describe(player, "Departure"), "Empty");
    }

    void movesRefusalsAndHintsAreAnnounced()
    {
        const Player player({.code = "1,2:3,1,4,2"});
        QCOMPARE(press(player, "Wagon 2"), {"Wagon 2 picked up"});
        QCOMPARE(press(player, "Arrival"), {"Wagon 2 put down"});
        for (int twice = 0; twice < 2; ++twice) {
            QCOMPARE(press(player, "Siding 1"), {"Siding 1 is empty"});
        }
        press(player, "Arrival");
        QCOMPARE(press(player, "Departure"), {"Wagon 1 must leave before 2"});
        press(player, "Arrival");
        QCOMPARE(press(player, "Siding 1"), {"Wagon 2 is in siding 1"});
        QCOMPARE(press(player, "Undo"), {"Wagon 2 is on the arrival track"});
        QVERIFY(press(player, "Hint").join(' ').contains("Ask again"));
        QVERIFY(press(player, "Hint").join(' ').contains("costs one star"));
        QVERIFY(press(player, "Show the move").join(' ').startsWith("Take wagon"));
    }

    void aLevelCanBeWon()
    {
        const Player player({.seed = 1, .level = 2});
        QStringList last;
        for (const yard::Move move : yard::solve(player.yard().state()).moves) {
            press(player, YardWords::title(move.from));
            last = press(player, YardWords::title(move.to));
        }
        QCOMPARE(last, (QStringList{"Wagon 5 is on the departure track", "Level 2 cleared",
                                    "8 moves: there is no shorter way.", "New at the station",
                                    "Lamplight · Flowers"}));
        player.item("next");
        QCOMPARE(press(player, "Next level"), {"A yard of 6 wagons. Wagon 1 leaves next"});
    }

    void aMazeCanBeWon()
    {
        const Player player({.game = "arrow-maze",
                             .code = maze::codeOf(maze::catalogue().front().board()).c_str()});
        player.settings().setSpeed("off");
        QCOMPARE(describe(player, "Row 2, column 2"), "Empty square. Start square");
        QCOMPARE(describe(player, "Row 2, column 4"), "Right arrow. Fixed");
        QVERIFY(press(player, "Row 1, column 1").contains("An arrow needs an empty square"));
        QVERIFY(press(player, "Right arrow").contains("Right arrow"));
        QVERIFY(press(player, "Row 2, column 2").contains("Right arrow: row 2, column 2"));
        QCOMPARE(describe(player, "Right arrow"), "In hand: 0");
        QVERIFY(press(player, "Start").contains("The trolley hit a wall"));
        QVERIFY(press(player, "Back").contains("Empty square: row 2, column 6"));
        press(player, "Back to the arrows");
        press(player, "Row 2, column 5");
        QVERIFY(press(player, "Start").contains("Board solved"));
    }

    void settingsCanBeChangedAndNothingUnderASheetPressed()
    {
        const Player player({.seed = 1, .level = 2});
        press(player, "Menu");
        press(player, "Settings");
        for (QAccessibleInterface* node : treeOf(player)) {
            if (QStringList{"Arrival", "End run"}.contains(node->text(QAccessible::Name))) {
                node->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
            }
        }
        QCOMPARE(player.yard().pickedWagon(), 0);
        QVERIFY(player.yard().isPlaying());
        press(player, "Dark");
        press(player, "Sound");
        QVERIFY(named(player, "Dark")->state().checked);
        QVERIFY(!named(player, "Sound")->state().checked);
        QVERIFY(!player.settings().sound());
    }

    void whatLiesUnderASheetIsOutOfTheTree()
    {
        const Player player({.seed = 1, .level = 2});
        const auto offers = [&](const QString& name) {
            return std::ranges::any_of(treeOf(player), [&](const QAccessibleInterface* node) {
                return node->text(QAccessible::Name) == name;
            });
        };
        const qsizetype before = treeOf(player).size();
        press(player, "Menu");
        QVERIFY(!offers("Arrival") && !offers("Undo") && offers("Share"));
        press(player, "Settings");
        QVERIFY(!offers("Share") && offers("Sound"));
        press(player, "Close");
        QVERIFY(!offers("Arrival") && offers("Share"));
        press(player, "Close");
        QCOMPARE(treeOf(player).size(), before);
    }

    void theVolumeCanBeSetAndASheetScrolled()
    {
        const Player player({.seed = 1}, {360, 480});
        player.openFromMenu("openSettings");
        const Settings& settings = player.settings();
        QAccessibleInterface* volume = QAccessible::queryAccessibleInterface(player.item("volume"));
        volume->valueInterface()->setCurrentValue(30);
        QCOMPARE(settings.volume(), 30);
        volume->actionInterface()->doAction(QAccessibleActionInterface::increaseAction());
        QCOMPARE(settings.volume(), 40);

        // TalkBack asks the pane to scroll, and VoiceOver asks the item that it is on.
        QAccessibleInterface* pane = volume->parent();
        const int before = player.centreOf("volume").y();
        pane->actionInterface()->doAction(QAccessibleActionInterface::scrollDownAction());
        QVERIFY(player.centreOf("volume").y() < before);
        QMetaObject::invokeMethod(pane->object(), "relayScrolling");
        volume->actionInterface()->doAction(QAccessibleActionInterface::scrollUpAction());
        QCOMPARE(player.centreOf("volume").y(), before);
    }

    void everyControlHasANameAndAnAction()
    {
        takeTour({}, [](const Player& player) {
            QStringList faults;
            const Nodes tree = treeOf(player);
            for (QQuickItem* item : player.topLayer()) {
                QAccessibleInterface* node = QAccessible::queryAccessibleInterface(item);
                if (item->inherits("QQuickAbstractButton") && item->isEnabled() &&
                    (!tree.contains(node) || node->text(QAccessible::Name).isEmpty() ||
                     !canBePressed(node))) {
                    faults.append(item->objectName());
                }
            }
            return faults;
        });
    }
};

QTEST_MAIN(ScreenReaderTest)
#include "tst_screen_reader.moc"
