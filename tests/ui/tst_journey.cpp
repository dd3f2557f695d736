#include "games/goods/rules/gestures.h"
#include "support/jobs.h"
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
    player.touch("toMap");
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
                // The sixth job opens the next stop. This player goes back for the other three.
                for (int made = 0; made < 9; ++made) {
                    if (made == 6 && stop < goods::line::lastStop) {
                        QCOMPARE(game.line()->nextStop(), stop + 1);
                        player.touch(QString("stop%1").arg(stop));
                        player.touch("job7");
                    }
                    QCOMPARE(game.yard()->stop(), stop);
                    game.yard()->play(game.yard()->puzzle().solution.moves);
                    const bool leaves = made == 8 || (made == 5 && stop < goods::line::lastStop);
                    QCOMPARE(game.status().nextText, leaves ? "Set off" : "Next job");
                    if (made == 8) {
                        QVERIFY(player.text("outcome").contains(BranchLine::engineOf(stop)));
                        player.touch("driveIt");
                    }
                    player.press(Qt::Key_Return);
                }
                if (stop < goods::line::lastStop) {
                    player.touch("goOn");
                }
            }
            QCOMPARE(player.text("figures"),
                     "Jobs done: 72 of 96\nAt par: 72\nHard jobs: 0 of 24\nStars: 216 of 288");
            player.touch("close");
            player.touch("next");
            player.touch("goOn");
            QVERIFY(BranchLine::isOptional(game.line()->job()));
        }
        const Player player({.seed = 1}, phone, home.path());
        QCOMPARE(player.item("engine")->property("variant"), 8);
        QCOMPARE(player.host().starsOf("goods-yard"), 216);
    }

    void theMapShowsWhatIsAheadAndAJobWaitsHalfDone()
    {
        const Player player({.game = "goods-yard"}, phone);
        tapOut(player, 2);
        player.touch("toMap");
        const auto isAt = [&](const char* place) {
            return player.item(place)->contains(
                player.item(place)->mapFromScene(player.centreOf("train")));
        };
        QVERIFY(isAt("place-yard") && player.text("news").contains("Village halt"));
        player.waitForStillness();
        QVERIFY(isAt("stop1") &&
                player.item("mapView")->contains(
                    player.item("mapView")->mapFromScene(player.centreOf("train"))));
        QCOMPARE(player.item("stop2")->property("standing"), "Solve 6 more");
        player.touch("stop1");
        player.touch("openEngines");
        QVERIFY(player.item("engine0")->isEnabled() && !player.item("engine1")->isEnabled());
        player.touch("close");
        player.touch("close");
        player.touch("stop2");
        QVERIFY(player.text("stopNote").contains("finish six jobs") &&
                !player.item("job1")->isEnabled());
        player.touch("close");
        player.touch("stop1");
        QVERIFY(!player.item("job4")->isEnabled());
        QCOMPARE(player.item("job5")->property("detail"), "Solve 2 more");
        player.touch("job3");
        QCOMPARE(player.text("message") + player.text("moves"), "Village halt: Hay for the farm0");
        chooseJob(player, 1, 1);
        QCOMPARE(player.text("moves"), "2");
        player.type("u");
        QCOMPARE(player.text("moves"), "1");
        player.type("r");
        player.goods().yard()->play(support::goodsMoves("2+1 2+1 1-2 2+1 1-1"));
        QCOMPARE(player.text("nextStar"), "For the next star, do it in 4 or fewer.");
        player.openFromMenu("openLevels");
        QCOMPARE(player.item("job1")->property("detail"), "Best 5, par 4");
    }

    void aSecondTapOnMapDoesNotLeaveIt()
    {
        const Player player({.seed = 1}, phone);
        player.theme().setProperty("guardTime", 600'000);
        const QPoint corner = player.centreOf("toMap");
        player.tapAt(corner);
        player.item("playOn");
        player.tapAt(corner);
        QCOMPARE(player.host().current(), "map");
    }

    void aStopHasItsOwnTradeAndSound()
    {
        const Player player({.game = "goods-yard"});
        GoodsGame& game = player.goods();
        player.settings().setAllOpen(true);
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
        QVERIFY(player.text("signpost").contains("on the map"));
    }
};

QTEST_MAIN(JourneyTest)
#include "tst_journey.moc"
