#include "games/yard/rules/code.h"
#include "station/rules/rewards.h"
#include "ui/drivers.h"

#include <QClipboard>

namespace {

constexpr QSize phone(360, 640);

std::unique_ptr<Player> start(const Opening& opening, const QString& folder = {})
{
    auto player = std::make_unique<Player>(opening, phone, folder);
    player->settings().setSpeed("off");
    player->settings().setCoachedIn("yard", true);
    return player;
}

void pickDay(const Player& player, int day)
{
    if (calendar::dateOf(day).month() != calendar::now().date().month()) {
        player.touch("earlier");
    }
    player.touch("day" + QString::number(calendar::dateOf(day).day()));
    player.waitForDeal();
}

} // namespace

// What teaches the player, and what brings them back.
class RewardsTest : public QObject {
    Q_OBJECT

private slots:
    void theReviewSaysWhyAndOffersTheLesson()
    {
        const auto player = start({.code = "2,2:1,3,4,2"});
        player->type("a1a2a1");
        player->solveByKeys();
        player->touch("review");
        QTRY_VERIFY(!player->sorting().review()->isThinking());
        QVERIFY(!player->find("lesson"));
        player->touch("move3");
        QVERIFY(player->text("message").endsWith("Your move buries 2, so 3 must move again"));
        QCOMPARE(player->item("move3")->property("wagons").toStringList(), {"3"});
        QCOMPARE(player->item("move3")->property("track"), "1");

        player->touch("lesson");
        QVERIFY(player->text("message").startsWith("Park a wagon in front of a higher one"));
        player->type("hh");
        QVERIFY(!player->find("confirm"));
        QCOMPARE(player->text("message").count('\n'), 1);
        player->solveByKeys();
        QCOMPARE(player->model().totalStars(), 3);
        QCOMPARE(player->text("next"), "Back to your yard");
        player->touch("next");
        QCOMPARE(player->yard().mode(), YardModel::Mode::Own);
    }

    void theLessonsFollowEachOtherAndAreSaved()
    {
        const QTemporaryDir home;
        {
            const auto player = start({.seed = 1}, home.path());
            player->openFromMenu("openLessons");
            player->touch("lesson5");
            player->solveByKeys();
            player->touch("next");
            player->type("a1");
        }
        const auto player = start({}, home.path());
        QCOMPARE(player->text("level") + player->text("moves"), "61");
        player->solveByKeys();
        player->touch("next");
        QCOMPARE(player->yard().mode(), YardModel::Mode::Run);
        QCOMPARE(player->model().totalStars(), 6);
        QCOMPARE(player->sorting().records()->stars(), 0);
    }

    void aTapExplainsAFigure()
    {
        const auto player = start({.seed = 1});
        const QString usual = player->text("message");
        for (const auto& [figure, word] :
             {std::pair("par", "proved"), std::pair("target", "two stars"),
              std::pair("standing", "whole run")}) {
            player->touch(figure);
            QVERIFY(player->text("message").contains(word));
        }
        player->touch("standing");
        QCOMPARE(player->text("message"), usual);
    }

    void oneTapSendsOffTheRest()
    {
        const auto player = start({.code = "2,2:1,3,4,2"});
        player->type("a1a2");
        QVERIFY(!player->find("offer"));
        player->type("a2");
        player->touch("offer");
        QCOMPARE(player->text("moves"), "7");
        QCOMPARE(player->yard().stars(), 3);
        player->type("u");
        QCOMPARE(player->text("moves"), "3");
        player->press(Qt::Key_Return);
        QVERIFY(player->item("result"));
    }

    void aPastDayEarnsStarsButNoStreak_data()
    {
        QTest::addColumn<QString>("game");
        QTest::newRow("yard") << "yard";
        QTest::newRow("goods") << "goods-yard";
    }

    void aPastDayEarnsStarsButNoStreak()
    {
        QFETCH(const QString, game);
        const QTemporaryDir home;
        const int today = calendar::today();
        QString code;
        {
            const auto player = start({.seed = 1}, home.path());
            player->openFromMenu("openCalendar");
            player->touch("daily-" + game);
            QVERIFY(!player->item("later")->isEnabled());
            pickDay(*player, today);
            code = player->model().shareCode();
            driverOf(game).win(*player);
            QVERIFY(player->text("outcome").contains("Tomorrow: "));
            player->touch("next");
            pickDay(*player, today - 1);
            driverOf(game).win(*player);
            QVERIFY(player->text("outcome").contains("mends no streak"));
        }
        const auto player = start({}, home.path());
        QCOMPARE(player->text("streak"), "1");
        QCOMPARE(player->model().totalStars(), 6);
        player->openFromMenu("openCalendar");
        QCOMPARE(player->text("tally"), "Streak 1 · Best streak 1 · At par 100%");
        pickDay(*player, today);
        QCOMPARE(player->model().shareCode(), code);
        player->touch("copyResult");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("streak 1\n" + code));
    }

    void aRunEndsWithARankAndCanStartAtAnyLevelReached()
    {
        const auto player = start({.seed = 1});
        for (const char* waste : {"", "a11a", ""}) {
            player->type(waste);
            player->solveByKeys();
            player->touch("next");
            player->waitForDeal();
        }
        player->openFromMenu("endRun");
        QCOMPARE(player->text("rank"), "Porter");
        QCOMPARE(player->text("bestRun"), "Your best run so far: 8 stars");
        QCOMPARE(player->text("practiseWeakest"), "Practise level 2");
        player->touch("copyRun");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("★★★ ★★ ★★★"));

        player->touch("reportNewRun");
        QVERIFY(!player->item("level5")->isEnabled());
        player->touch("level4");
        player->waitForDeal();
        QCOMPARE(player->yard().setup().run.firstLevel, 4);
        player->solveByKeys();
        player->openFromMenu("endRun");
        QCOMPARE(player->text("bestRun"), "Best run: 8 stars, Porter");
        player->touch("reportLine");
        QCOMPARE(player->host().current(), "goods-yard");
    }

    void aRewardIsToldOnTheCardThatEarnedIt()
    {
        const auto player = start({.seed = 1});
        player->solveByKeys();
        QCOMPARE(player->text("reward"), "New at the station\nA lamp · Flowers");
        player->type("r");
        player->solveByKeys();
        player->item("result");
        QVERIFY(!player->find("reward"));
        player->host().open("goods-yard");
        driverOf("goods-yard").win(*player);
        QCOMPARE(player->text("reward"), "New at the station\nA lamp");
        player->touch("toStation");
        QCOMPARE(player->text("nextReward"), "Flowers");
    }

    void everyRewardHasANameAndAPicture()
    {
        const auto player = start({.game = "station"});
        for (const station::Reward& reward : station::rewards()) {
            const QString art = QString::fromStdString(std::string(reward.art));
            player->station().open({}, reward.stars - 1);
            QCOMPARE(player->station().comingAt(), reward.stars);
            QVERIFY(!player->text("nextReward").isEmpty());
            player->station().open({}, reward.stars);
            QTRY_COMPARE(player->item(art)->property("status").toInt(), 1);
        }
        QVERIFY(!player->find("nextReward"));
    }

    void theStationTellsTheTimeAndShowsTheWay()
    {
        const auto player = start({.game = "station"});
        const QTime now = QTime::currentTime();
        const auto offBy = [&](const char* hand, double wanted) {
            return std::abs(std::remainder(player->item(hand)->rotation() - wanted, 360));
        };
        QVERIFY(offBy("minuteHand", 6 * now.minute()) <= 6);
        QVERIFY(offBy("hourHand", 30 * now.hour() + now.minute() / 2.0) <= 1);

        QVERIFY(player->find("signpost-yard") && player->find("signpost-goods-yard"));
        const QPointF stood = player->station().master()->position();
        player->dragByTouch({320, 420}, {30, 420});
        QVERIFY(!player->find("signpost-goods-yard") && player->find("signpost-daily"));
        QVERIFY(player->centreOf("door-goods-yard").x() < phone.width());
        QCOMPARE(player->station().master()->position(), stood);
        player->touch("signpost-yard");
        QTRY_COMPARE(player->host().current(), "yard");
    }
};

QTEST_MAIN(RewardsTest)
#include "tst_rewards.moc"
