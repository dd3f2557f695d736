#include "ui/drivers.h"

namespace {

constexpr QSize phone(360, 640);

} // namespace

// The sorting yard's coach, hints, review and lessons, in the window.
class YardHelpTest : public QObject {
    Q_OBJECT

private slots:
    void theCoachNeverTakesTheKeysAndStaysSkipped()
    {
        const QTemporaryDir home;
        {
            const Player player({}, phone, home.path());
            QVERIFY(player.text("message").startsWith("Wagon 1"));
            QCOMPARE(player.item("markedFrom")->property("centre"),
                     player.item(QString("place%1").arg(player.yard().state().arrival.back()))
                         ->property("centre"));
            player.type("a1");
            player.touch("skip");
            player.type("a2");
            QCOMPARE(player.text("moves"), "2");
        }
        const Player again({}, phone, home.path());
        QCOMPARE(again.text("moves"), "2");
        QVERIFY(!again.find("skip"));
        again.click("undo");
        QCOMPARE(again.text("moves"), "1");
    }

    void aHintShowsAMoveOrOffersToGoBack()
    {
        const Player player({.seed = 1, .level = 2}, phone);
        player.type("a11aa22a");
        player.touch("hint");
        QTRY_COMPARE(player.text("message"), "Par was lost 3 moves ago");
        player.touch("goBackToPar");
        QCOMPARE(player.text("moves"), "1");
        player.type("u");
        player.takeHint();
        QVERIFY(player.text("message").startsWith("Take wagon 3 to siding"));
        const QPoint target = player.centreOf("markedTo");
        player.dragByTouch(player.centreOf("markedFrom"), target);
        QVERIFY(!player.find("markedFrom"));
        QVERIFY((player.centreOf("place3") - target).manhattanLength() <= 2);
        player.takeHint();
        QVERIFY(player.find("markedTo"));
        player.solveByKeys();
        QCOMPARE(player.text("outcome"), "8 moves, with help. Par is 8.");
        player.openFromMenu("endRun");
        QVERIFY(player.find("helped"));
    }

    void theReviewLeadsToPracticeAndBack()
    {
        const Player player({.seed = 1}, phone);
        player.type("a11a");
        player.solveByKeys();
        player.touch("review");
        QTRY_COMPARE(player.item("move2")->property("cost"), 2);
        player.touch("move2");
        QCOMPARE(player.text("moves"), "1");
        player.dragByMouse(player.centreOf("markedFrom"), player.centreOf("markedTo"));
        QCOMPARE(player.text("message"), "This is practice: it changes no result");
        player.solveByKeys();
        QCOMPARE(player.text("message"), "Done in 7 moves");
        player.touch("done");
        QCOMPARE(player.item("stars")->property("count"), 2);
    }

    void theReviewSaysWhyAndOffersTheLesson()
    {
        const auto player = startQuietly({.seed = 1});
        player->sorting().library()->playCode("2,2:1,3,4,2");
        player->waitForDeal();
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
        QCOMPARE(player->model().ledger().total(), 3);
        QCOMPARE(player->text("next"), "Back to your yard");
        player->touch("next");
        QCOMPARE(player->yard().setup().mode, yard::Mode::Own);
    }

    void theSolutionPlaysPausesAndSteps()
    {
        const Player player({.seed = 1, .level = 12});
        player.openFromMenu("showSolution");
        QTRY_VERIFY(player.yard().state().count > 0);
        player.click("playPause");
        QCOMPARE(player.text("playPause"), "Play");
        const int paused = player.yard().state().count;
        player.click("redo");
        player.waitForRest();
        QCOMPARE(player.yard().state().count, paused + 1);
        player.press(Qt::Key_Escape);
        QCOMPARE(player.text("moves"), "0");
    }

    void theLessonsFollowEachOtherAndAreSaved()
    {
        const QTemporaryDir home;
        {
            const auto player = startQuietly({.seed = 1}, home.path());
            player->openFromMenu("lesson5");
            player->solveByKeys();
            player->touch("next");
            player->type("a1");
        }
        const auto player = startQuietly({}, home.path());
        QCOMPARE(player->text("level") + player->text("moves"), "61");
        player->solveByKeys();
        player->touch("next");
        QCOMPARE(player->yard().setup().mode, yard::Mode::Run);
        QCOMPARE(player->model().ledger().total(), 6);
        QCOMPARE(YardRecords::levelStars(player->sorting().records()->records()), 0);
    }

    void aTapExplainsAFigure()
    {
        const auto player = startQuietly({.seed = 1});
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
        const auto player = startQuietly({.seed = 1});
        player->sorting().library()->playCode("2,2:1,3,4,2");
        player->waitForDeal();
        player->type("a1a2");
        QVERIFY(!player->find("offer"));
        player->type("a2");
        player->touch("offer");
        QCOMPARE(player->text("moves"), "7");
        QCOMPARE(player->yard().session().standing().stars, 3);
        player->type("u");
        QCOMPARE(player->text("moves"), "3");
        player->press(Qt::Key_Return);
        QVERIFY(player->item("result"));
    }
};

QTEST_MAIN(YardHelpTest)
#include "tst_yard_help.moc"
