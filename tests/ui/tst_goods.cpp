#include "games/goods/rules/gestures.h"
#include "platform/voice.h"
#include "support/help.h"
#include "support/jobs.h"
#include "ui/player.h"

#include <QAccessible>
#include <QClipboard>
#include <QLineF>

using namespace support;

namespace {

constexpr QSize phone(360, 640);
constexpr const char* small = "G2/3:XA=ABC/2:CB/2:X";

std::unique_ptr<Player> start(const QString& code, QSize size = {1280, 800})
{
    auto player = std::make_unique<Player>(Opening{.game = "goods-yard"}, size);
    player->paste(code);
    player->waitForDeal();
    player->settle();
    return player;
}

const goods::State& stateOf(const Player& player)
{
    return player.goods().yard()->state();
}

QString bayFor(const Player& player, goods::Move move)
{
    const GoodsModel& yard = *player.goods().yard();
    return move.runsRound() ? "sign0"
                            : QString("bay%1-%2")
                                  .arg(move.track)
                                  .arg(goods::bayOf(yard.yard(), yard.state(), move));
}

qsizetype countOf(const Player& player, const QString& name)
{
    return std::ranges::count(player.visibleItems(), name, &QObject::objectName);
}

} // namespace

class GoodsTest : public QObject {
    Q_OBJECT

private slots:
    void oneTapIsOneMoveAndNoneWaitsForTheEngine()
    {
        for (const QSize size : {QSize(1280, 800), phone, phone.transposed()}) {
            const auto player = start(everyRule, size);
            QVERIFY(player->item("bay1-0")->width() >= 24 && player->item("lane1")->height() >= 30);
            QVERIFY(!player->find("zoomIn"));
            int made = 0;
            for (const goods::Move move : player->goods().yard()->puzzle().solution.moves) {
                player->tapAt(player->centreOf(bayFor(*player, move)));
                QCOMPARE(stateOf(*player).count, ++made);
            }
            QCOMPARE(player->item("stars")->property("count"), 3);
            QCOMPARE(countOf(*player, "tick"), 6);
            QVERIFY(QLineF(player->centreOf("wagon6"), player->centreOf("bay4-0")).length() < 2);
        }
    }

    void theCutShowsBeforeTheFingerLiftsAndOnHover()
    {
        const auto player = start(small);
        const GoodsMark& mark = *player->goods().yard()->aimed();
        const QPoint bay = player->centreOf("bay2-0");
        player->dragByTouch(bay, bay, [&] {
            QCOMPARE(player->text("message"), "Fetch C\u00A0B from track 2");
            QVERIFY(mark.wagons == (1 << 3 | 1 << 4) && player->find("aimed"));
            QCOMPARE(stateOf(*player).count, 0);
        });
        QCOMPARE(stateOf(*player).held, "CB");
        QTest::mouseMove(player->window(), player->centreOf("bay3-1"));
        QTRY_COMPARE(player->text("message"), "Leave C on track 3");
        QVERIFY(QLineF(player->centreOf("aimed"), player->centreOf("bay3-1")).length() < 2);
        QTest::mouseMove(player->window(), player->centreOf("moves"));
        QTRY_VERIFY(!player->find("aimed"));
    }

    void aDragMakesBothMovesAndCanBeGivenUp()
    {
        const auto player = start(small, phone);
        const QPoint wagon = player->centreOf("bay2-1");
        player->dragByTouch(wagon, player->centreOf("moves"));
        player->dragByTouch(player->centreOf("bay1-0"), player->centreOf("bay3-1"));
        QCOMPARE(player->text("message"), "Track 3 has only 2 places");
        QCOMPARE(stateOf(*player).count, 0);
        player->dragByTouch(wagon, player->centreOf("bay3-0"),
                            [&] { QVERIFY(player->find("dragged")); });
        QCOMPARE(stateOf(*player).tracks[2] + std::to_string(stateOf(*player).count), "XB2");
        player->dragByMouse(player->centreOf("bay3-0"), player->centreOf("bayN-1"));
        QCOMPARE(stateOf(*player).held, "XB");
        player->dragByMouse(player->centreOf("bayN-1"), player->centreOf("bay1-2"));
        QCOMPARE(stateOf(*player).tracks[0], "XAX");
    }

    void aClickOnTheGrassAfterADragWarnsOfNothing()
    {
        const auto player = start(small);
        player->dragByMouse(player->centreOf("bay2-1"), player->centreOf("bayN-0"));
        QTest::mouseClick(player->window(), Qt::LeftButton, {}, {640, 110});
        QCOMPARE(stateOf(*player).held, "B");
    }

    void theEditorKeepsItsLabelsAndItsVerdictInSight()
    {
        for (const char* language : {"ru", "ja"}) {
            const Player player({.language = language, .game = "goods-yard"}, phone);
            player.openPlace("jobs");
            player.touch("openEditor");
            QVERIFY(player.item("openShare")->property("labelled").toBool());
            player.settings().setTextSize("200");
            QTRY_VERIFY(!player.goods().editor()->isChecking());
            player.settle();
            QVERIFY(player.centreOf("verdict").y() < player.centreOf("undoEdit").y());
        }
    }

    void aMovesChipsRunTheWayTheTextDoes()
    {
        for (const bool isArabic : {false, true}) {
            const Player player({.language = isArabic ? "ar" : "en", .game = "goods-yard"});
            player.goods().review()->showSolution();
            QCOMPARE(player.item("way")->rotation(), isArabic ? 180 : 0);
        }
    }

    void aDoubleTapIsOneMove()
    {
        const auto player = start(small, phone);
        player->theme().setProperty("guardTime", 600'000);
        player->touch("bay2-1");
        player->touch("bay2-1");
        QCOMPARE(stateOf(*player).count, 1);
        player->touch("bay3-1");
        QCOMPARE(stateOf(*player).count, 2);
    }

    void keysCanDoAllOfIt()
    {
        const auto player = start(everyRule);
        const GoodsMark& mark = *player->goods().yard()->aimed();
        for (const goods::Move move : player->goods().yard()->puzzle().solution.moves) {
            const Marking wanted =
                Marking::of(player->goods().yard()->position(), std::array{move});
            for (int presses = 0; presses < 8 && static_cast<const Marking&>(mark) != wanted;
                 ++presses) {
                player->type(QString::number(move.track));
            }
            player->press(Qt::Key_Space);
        }
        QCOMPARE(player->item("stars")->property("count"), 3);

        player->paste(small);
        player->waitForDeal();
        player->type("1");
        player->press(Qt::Key_Down);
        QCOMPARE(player->text("message"), "Fetch B from track 2");
        player->press(Qt::Key_Left);
        QCOMPARE(player->text("message"), "Fetch C\u00A0B from track 2");
        QVERIFY(player->find("focusRing"));
    }

    void aScreenReaderCanDoAllOfIt()
    {
        const auto player = start(everyRule);
        const Voice& voice = player->singleton<Voice>("Voice");
        const auto press = [&](const QString& name, const QString& description,
                               const QString& heard) {
            QAccessibleInterface* node = QAccessible::queryAccessibleInterface(player->item(name));
            QCOMPARE(node->text(QAccessible::Description), description);
            node->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
            QTRY_VERIFY2(voice.text().contains(heard), qPrintable(voice.text()));
        };
        press("place4-1", "Fetch D from track 4", "Fetch D from track 4");
        press("lane0", "", "The engine runs round alone");
        press("place1-3", "Leave D on track 1", "Leave D on track 1");
        press("lane0", "", "Run round to the other end");
    }

    void theJobIsDrawnWithoutWords()
    {
        const auto player = start("G3/5:AT=ATL/3s2:BL/3:CD~DC");
        QCOMPARE(countOf(*player, "tick"), 4);
        QCOMPARE(countOf(*player, "keepFree"), 2);
        QVERIFY(countOf(*player, "warningPlate") == 1 && countOf(*player, "anySequence") == 1 &&
                player->find("shed2"));
        QCOMPARE(player->item("order1-2")->width(), 2 * player->item("order1-1")->width());
        QVERIFY(std::abs(player->centreOf("order1-1").x() - player->centreOf("bay1-1").x()) <= 1);
    }

    void aModellerLaysOutSavesSharesAndPlaysAJob()
    {
        const Player player({.game = "goods-yard"}, phone);
        const GoodsEditor& editor = *player.goods().editor();
        player.openPlace("jobs");
        player.touch("openEditor");
        player.touch("addTrack");
        player.touch("opens-2");
        player.touch("addWagon");
        player.touch("isLong");
        player.touch("wantedOn-4");
        QCOMPARE(editor.code(), "G2+2/3:XA=ABC/2:CB/2:X/2o:L=L");
        player.touch("shuffle");
        QTRY_VERIFY(!editor.isChecking());
        QVERIFY(player.text("verdict").startsWith("It can be done in"));

        player.touch("openShare");
        player.touch("copySolution");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(editor.shareCode() + "\n1. "));
        player.touch("close");
        player.touch("openSave");
        player.type("Quay");
        player.press(Qt::Key_Return);
        player.touch("playOwn");
        player.waitForDeal();
        QCOMPARE(player.goods().code(), editor.code());
        QVERIFY(helpedIn(player.goods().yard()->session().standing()));

        player.goods().line()->resume();
        player.openPlace("jobs");
        QCOMPARE(player.text("own0"), "Quay");
        player.touch("own0");
        player.waitForDeal();
        QCOMPARE(player.goods().code(), editor.code());
    }

    void theLargestJobCanBeZoomedAndPanned()
    {
        const auto player = start("G5+5/9:AB=BA/9o:/9f:/9:/9:/9:", phone.transposed());
        const qreal before = player->item("board")->scale();
        player->touch("zoomIn");
        QVERIFY(player->item("board")->scale() > before);
        const QPoint bay = player->centreOf("bay4-4");
        player->dragByTouch(bay, bay + QPoint(0, 60));
        QVERIFY(player->centreOf("bay4-4").y() > bay.y() && stateOf(*player).count == 0);
        player->tapAt(player->centreOf("bay1-1"));
        QCOMPARE(stateOf(*player).held, "B");
    }
};

QTEST_MAIN(GoodsTest)
#include "tst_goods.moc"
