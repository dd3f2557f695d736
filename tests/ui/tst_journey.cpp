#include "games/goods/rules/gestures.h"
#include "ui/player.h"

#include <QSignalSpy>

namespace {

constexpr QSize phone(360, 640);

void tapOut(const Player& player, std::size_t most = 100)
{
    const GoodsModel& yard = *player.goods().yard();
    const std::vector<goods::Move> moves = yard.puzzle().solution.moves;
    player.settle();
    for (const goods::Move move : std::span(moves).first(std::min(most, moves.size()))) {
        player.tapAt(player.centreOf(
            move.runsRound() ? "sign0"
                             : QString("bay%1-%2")
                                   .arg(move.track)
                                   .arg(goods::bayOf(yard.yard(), yard.state(), move))));
    }
}

void chooseJob(const Player& player, int stop, int number)
{
    player.openFromMenu("openLevels");
    player.touch(QString("stop%1").arg(stop));
    player.touch(QString("job%1").arg(number));
}

void keepPicture(const Player& player, const QString& name)
{
    if (const QString folder = qEnvironmentVariable("YARD_SCREENSHOTS"); !folder.isEmpty()) {
        player.window()->grabWindow().save(folder + '/' + name + ".png");
    }
}

} // namespace

class JourneyTest : public QObject {
    Q_OBJECT

private slots:
    void eachStopsFirstJobsAndItsLastAreTappedOutOnAPhone()
    {
        const Player player({.game = "goods-yard"}, phone);
        player.settings().setSpeed("off");
        player.openFromMenu("openSettings");
        player.touch("allOpen");
        player.touch("close");
        player.touch("close");
        for (int stop = 1; stop <= goods::line::lastStop; ++stop) {
            for (const int number : {1, 2, 3, 12}) {
                chooseJob(player, stop, number);
                player.settle();
                keepPicture(player, QString("job-%1-%2").arg(stop).arg(number, 2, 10, QChar('0')));
                QVERIFY(player.item("bay1-0")->height() >= 28);
                tapOut(player);
                QCOMPARE(player.item("stars")->property("count"), 3);
            }
        }
        QCOMPARE(player.model().ledger().total(), 96);
    }

    void theLineIsPlayedToItsEnd()
    {
        const QTemporaryDir home;
        {
            const Player player({.game = "goods-yard"}, phone, home.path());
            GoodsGame& game = player.goods();
            player.settings().setSpeed("off");
            for (int stop = 1; stop <= goods::line::lastStop; ++stop) {
                for (int made = 0; made < 9; ++made) {
                    QCOMPARE(game.yard()->stop(), stop);
                    game.yard()->play(game.yard()->puzzle().solution.moves);
                    QCOMPARE(game.status().nextText, made < 8 ? "Next job" : "Set off");
                    player.press(Qt::Key_Return);
                }
                QVERIFY(player.text("news").contains(BranchLine::engineOf(stop)));
                player.touch("driveIt");
                player.touch("goOn");
                QTRY_VERIFY(game.yard()->isPlaying() || player.find("figures"));
            }
            QCOMPARE(player.text("figures"),
                     "Jobs done: 72 of 96\nAt par: 72\nHard jobs: 0 of 24\nStars: 216 of 288");
            player.touch("close");
            QCOMPARE(game.status().nextText, "Level map");
        }
        const Player player({.seed = 1}, phone, home.path());
        QCOMPARE(player.item("engine")->property("variant"), 8);
        QCOMPARE(player.host().starsOf("goods-yard"), 216);
    }

    void theMapShowsWhatIsAheadAndAJobWaitsHalfDone()
    {
        const Player player({.game = "goods-yard"}, phone);
        tapOut(player, 2);
        player.openFromMenu("openLevels");
        player.settle();
        QVERIFY(player.item("stop1")->contains(
            player.item("stop1")->mapFromScene(player.centreOf("train"))));
        player.touch("openEngines");
        QVERIFY(player.item("engine0")->isEnabled() && !player.item("engine1")->isEnabled());
        player.touch("close");
        player.touch("stop2");
        QVERIFY(player.text("stopNote").contains("finish six jobs") &&
                !player.item("job1")->isEnabled());
        player.touch("close");
        player.touch("stop1");
        QVERIFY(!player.item("job4")->isEnabled());
        player.touch("job3");
        QCOMPARE(player.text("message") + player.text("moves"), "Village halt: Hay for the farm0");
        chooseJob(player, 1, 1);
        QCOMPARE(player.text("moves"), "2");
        player.type("u");
        QCOMPARE(player.text("moves"), "1");
    }

    void aStopHasItsOwnTradeAndSound()
    {
        const Player player({.game = "goods-yard"});
        GoodsGame& game = player.goods();
        player.settings().setValue(BranchLine::allOpenKey, true);
        game.line()->open(goods::line::firstOf(3));
        QCOMPARE(game.yard()->cargoes(), (QStringList{"open", "logs"}));
        QCOMPARE(game.yard()->plan().lanes[0].depot, "staithe");
        game.line()->open(goods::line::firstOf(6));
        QCOMPARE(game.yard()->cargoes(), {"churns"});
        const QSignalSpy sounds(&game, &GameModel::sounded);
        player.host().open("yard");
        player.host().open("goods-yard");
        QTRY_COMPARE(sounds.size(), 1);
        QCOMPARE(sounds[0][0].value<audio::Sound>(), audio::Sound::Cattle);
    }

    void theYardsFirstLevelsPointToIt()
    {
        const Player player({.seed = 1}, phone);
        player.settings().setSpeed("fast");
        player.solveByKeys();
        QVERIFY(player.text("signpost").contains("goods train"));
    }
};

QTEST_MAIN(JourneyTest)
#include "tst_journey.moc"
