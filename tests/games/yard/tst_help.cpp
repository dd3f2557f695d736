#include "games/yard/rules/solver.h"
#include "support/rig.h"
#include "support/rounds.h"
#include "support/yards.h"
#include "text/language.h"

#include <QAbstractItemModelTester>
#include <QTemporaryDir>
#include <QTest>

using Phase = YardModel::Phase;
using Reach = YardHints::Reach;

// Hints, the live mark, the review and the coach.
class HelpTest : public QObject {
    Q_OBJECT

    void followHints(int atMost) const
    {
        for (int i = 0; i < atMost && m_rig->yard.phase() == Phase::Playing; ++i) {
            m_rig->hints.ask();
            QVERIFY(QTest::qWaitFor([&] { return m_rig->hints.wagon() > 0; }, 60'000));
            QCOMPARE(m_rig->hints.to(), "");
            m_rig->hints.ask();
            QVERIFY(m_rig->yard.move(m_rig->hints.from(), m_rig->hints.to()));
        }
        QCOMPARE(m_rig->yard.phase(), Phase::Solved);
    }

    QList<int> costs() const
    {
        QList<int> all;
        for (int row = 0; row < m_rig->review.rowCount(); ++row) {
            all << m_rig->review.index(row).data(YardReview::CostRole).toInt();
        }
        return all;
    }

    // Two moves over par.
    void reviewACarelessGame() const
    {
        m_rig->play("A1 1A");
        m_rig->solve();
        m_rig->review.showOwnMoves();
        QTRY_VERIFY(!m_rig->review.isThinking());
    }

private slots:
    void init()
    {
        m_rig.reset();
        m_folder = std::make_unique<QTemporaryDir>();
        m_rig = std::make_unique<Rig>(m_folder->path());
        new QAbstractItemModelTester(&m_rig->review, &m_rig->review);
        m_rig->startRun(1, 1); // 2,2:1,3,4,2, par 7
    }

    void followingHintsFinishesInTheFewestMovesLeft()
    {
        core::Random random(10);
        for (int level = 1; level <= yard::lastLevel; ++level) {
            m_rig->game.skipCoach();
            m_rig->startRun(level, level);
            for (int i = 0; i < 6; ++i) {
                const auto legal = support::legalMoves(m_rig->yard.state());
                m_rig->play(yard::nameOf(legal[random.below(static_cast<int>(legal.size()))]));
            }
            const auto fewest = static_cast<int>(yard::solve(m_rig->yard.state()).moves.size());
            followHints(fewest);
            QCOMPARE(m_rig->yard.moves(), 6 + fewest);
            QCOMPARE(m_rig->yard.stars(), 1);
        }
    }

    void aHintForAnOlderPositionIsNeverShown()
    {
        m_rig->play("A1 1A");
        m_rig->hints.ask();
        QVERIFY(m_rig->hints.isThinking());
        Task::pool().waitForDone();
        m_rig->play("A2");
        QCoreApplication::processEvents();
        QCOMPARE(m_rig->hints.wagon(), 0);
        QVERIFY(!m_rig->hints.isThinking() && !m_rig->yard.isHelped());
    }

    void aHelpedLevelSetsNoRecordAndIsMarkedInTheReport()
    {
        m_rig->game.skipCoach();
        m_rig->hints.ask();
        QVERIFY2(!m_rig->yard.isHelped(), "only one wagon can move");
        m_rig->hints.ask();
        m_rig->play("A1");
        m_rig->yard.restart();
        m_rig->solve();
        QCOMPARE(m_rig->yard.stars(), 1);
        QCOMPARE(m_rig->records.index(0).data(YardRecords::BestMovesRole), 0);
        QCOMPARE(m_rig->yard.report()->index(0).data(ReportModel::HelpedRole), true);
        m_rig->yard.nextLevel();
        m_rig->waitForDeal();
        QVERIFY(!m_rig->yard.isHelped());
    }

    void withoutAProofHintsFollowTheBestLineFound()
    {
        m_rig->hints.setBudget(10);
        m_rig->library.playOwnYard(
            support::yardOf("7,6:18,17,7,11,6,3,1,20,16,19,14,5,15,8,13,9,10,2,4,12"), 100'000);
        m_rig->waitForDeal();
        QVERIFY(!m_rig->yard.isProven());
        m_rig->hints.ask();
        QVERIFY(m_rig->hints.message().startsWith("The best way found"));
        m_rig->play("A1 1A");
        followHints(m_rig->yard.par() + 2);
        QCOMPARE(m_rig->yard.stars(), 0);
        m_rig->review.showOwnMoves();
        QVERIFY(!m_rig->review.isOpen());
    }

    void theLiveMarkFollowsParAndCountsAsHelp()
    {
        QCOMPARE(m_rig->hints.reach(), Reach::Unknown);
        m_rig->settings.setValue(YardGame::liveMarkKey, true);
        QCOMPARE(m_rig->hints.reach(), Reach::Within);
        QVERIFY(!m_rig->yard.isHelped());
        m_rig->play("A1 1A");
        QTRY_COMPARE(m_rig->hints.reach(), Reach::Lost);
        m_rig->yard.undo();
        QTRY_COMPARE(m_rig->hints.reach(), Reach::Within);
        QVERIFY(m_rig->yard.isHelped());
    }

    void theReviewMarksWhatEachMoveCost()
    {
        reviewACarelessGame();
        QCOMPARE(costs(), (QList{0, 2, 0, 0, 0, 0, 0, 0, 0}));
        QCOMPARE(m_rig->review.message(),
                 "1 move could have been better. Tap the red one to see why");
        m_rig->review.select(1);
        QCOMPARE(m_rig->yard.track("1")->wagons(), yard::Train{2});
        QCOMPARE(m_rig->review.betterFrom() + m_rig->review.betterTo(), "A2");
        QCOMPARE(m_rig->review.message(),
                 "Move 2 made the way 2 moves longer\nBetter: wagon 4 to siding 2");
    }

    void practiceFromTheReviewChangesNoResult()
    {
        reviewACarelessGame();
        const yard::Records before = m_rig->records.records();
        m_rig->review.select(1);
        m_rig->solve();
        QCOMPARE(m_rig->yard.moves(), 7);
        m_rig->yard.nextLevel();
        m_rig->review.close();
        QCOMPARE(m_rig->yard.moves(), 9);
        QCOMPARE(m_rig->yard.stars(), 2);
        QVERIFY(m_rig->records.records() == before);

        m_rig->yard.restart();
        QVERIFY2(m_rig->yard.isHelped(), "the better move was seen");
    }

    void aSecondTryAfterTheReviewKeepsItsStarsInTheRun()
    {
        reviewACarelessGame();
        m_rig->review.select(1);
        m_rig->review.close();
        m_rig->yard.restart();
        m_rig->solve();
        QCOMPARE(m_rig->yard.stars(), 2);
        m_rig->yard.nextLevel();
        m_rig->waitForDeal();
        QCOMPARE(m_rig->yard.report()->stars(), 2);
        QCOMPARE(m_rig->yard.report()->moves(), 9);
    }

    void aHintWithNoChoiceIsFree()
    {
        m_rig->playCode("1:1,2");
        QCOMPARE(m_rig->game.status().hintPrice, "");
        m_rig->game.askHint();
        QCOMPARE(m_rig->hints.to(), "1");
        QVERIFY(!m_rig->yard.isHelped());
    }

    void aLookAtTheStripAloneIsNoHelp()
    {
        reviewACarelessGame();
        m_rig->review.close();
        m_rig->yard.restart();
        m_rig->solve();
        QCOMPARE(m_rig->yard.stars(), 3);
    }

    void theSolutionReplaysAndLeavesTheGameAsItWas()
    {
        m_rig->play("A2");
        m_rig->review.showSolution();
        for (support::Rounds rounds; m_rig->yard.canRedo(); ++rounds) {
            m_rig->yard.redo();
        }
        QCOMPARE(m_rig->review.message(), "Done in 7 moves");
        QVERIFY(m_rig->records.records().levels.empty());
        m_rig->review.close();
        QCOMPARE(m_rig->yard.moves(), 1);
        QVERIFY(m_rig->yard.isHelped());
    }

    void dueWagonsLeaveByThemselvesOnlyIfAskedTo()
    {
        m_rig->play("A1 A2 A2");
        QCOMPARE(m_rig->yard.moves(), 3);
        m_rig->yard.undo();
        m_rig->settings.setValue(YardGame::sendsDueKey, true);
        m_rig->play("A2");
        QCOMPARE(m_rig->yard.moves(), 7);
        m_rig->yard.undo();
        QCOMPARE(m_rig->yard.moves(), 2);
        m_rig->playCode("1:2,3,1");
        QCOMPARE(m_rig->yard.dueWagon(), 2);
    }

    void theCoachFollowsAnyPlayAndRetiresAfterTheLevel()
    {
        const YardCoach& coach = *m_rig->game.coach();
        QVERIFY(coach.prompt().startsWith("Wagon 1 must leave first"));
        m_rig->yard.tap("A");
        QVERIFY(coach.prompt().startsWith("Tap a marked track"));
        m_rig->play("A2 21 A2 A2");
        QCOMPARE(coach.track(), "A");
        m_rig->yard.tap("A");
        QCOMPARE(coach.track(), "D");
        m_rig->solve();
        QVERIFY(!m_rig->yard.isHelped());
        m_rig->startRun(2, 1);
        QVERIFY(!coach.isActive());
    }

private:
    Language m_english;
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Rig> m_rig;
};

QTEST_GUILESS_MAIN(HelpTest)
#include "tst_help.moc"
