#include "games/yard/rules/lessons.h"
#include "games/yard/rules/solver.h"
#include "games/yard/yard_words.h"
#include "support/help.h"
#include "support/rig.h"
#include "support/rounds.h"
#include "support/yards.h"
#include "text/language.h"

#include <QAbstractItemModelTester>
#include <QTemporaryDir>
#include <QTest>

// Hints, the live mark, the review and the coach.
class HelpTest : public QObject {
    Q_OBJECT

    void followHints(int atMost) const
    {
        for (int i = 0; i < atMost && m_rig->yard.isPlaying(); ++i) {
            const YardGame& game = m_rig->game;
            m_rig->hints.ask();
            QVERIFY(QTest::qWaitFor([&] { return !m_rig->hints.isThinking(); }, 60'000));
            QCOMPARE(game.markedFrom() + game.markedTo(), "");
            m_rig->hints.ask();
            QVERIFY(m_rig->yard.move(game.markedFrom(), game.markedTo()));
        }
        QVERIFY(m_rig->yard.session().standing().won);
    }

    QList<int> costs() const
    {
        QList<int> all;
        for (int row = 0; row < m_rig->review.rowCount(); ++row) {
            all << m_rig->review.index(row).data(MoveReview::CostRole).toInt();
        }
        return all;
    }

    // What the live mark says.
    QString reach() const { return m_rig->game.status().figure("par").remark; }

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
            QCOMPARE(m_rig->yard.state().count, 6 + fewest);
            QCOMPARE(m_rig->yard.session().standing().stars, 1);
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
        QVERIFY(!m_rig->hints.move(AnyHints::Half::Idea));
        QVERIFY(!m_rig->hints.isThinking() && !helpedIn(m_rig->yard.session().standing()));
    }

    void aHelpedLevelSetsNoRecordAndIsMarkedInTheReport()
    {
        m_rig->game.skipCoach();
        m_rig->review.showSolution();
        m_rig->review.close();
        m_rig->play("A1");
        m_rig->yard.session().restart();
        m_rig->solve();
        QCOMPARE(m_rig->yard.session().standing().stars, 1);
        QCOMPARE(m_rig->records.levels()->value(0, "best"), 0);
        QCOMPARE(m_rig->run.report()->levels()->value(0, "helped"), true);
        m_rig->run.advance();
        m_rig->waitForDeal();
        QVERIFY(!helpedIn(m_rig->yard.session().standing()));
    }

    void withoutAProofHintsFollowTheBestLineFound()
    {
        m_rig->hints.states = 10;
        m_rig->library.playOwnYard(
            support::yardOf("7,6:18,17,7,11,6,3,1,20,16,19,14,5,15,8,13,9,10,2,4,12"), 100'000);
        m_rig->waitForDeal();
        QVERIFY(!m_rig->yard.setup().puzzle.proven);
        m_rig->hints.ask();
        QVERIFY(!m_rig->hints.isParInReach());
        m_rig->play("A1 1A");
        followHints(m_rig->yard.setup().puzzle.par() + 2);
        QCOMPARE(m_rig->yard.session().standing().stars, 0);
        m_rig->review.showOwnMoves();
        QVERIFY(!m_rig->review.isOpen());
    }

    void theLiveMarkFollowsParAndIsFree()
    {
        QCOMPARE(reach(), "");
        m_rig->settings.setValue(YardGame::liveMarkKey, true);
        QCOMPARE(reach(), "Par is within reach");
        QVERIFY(!helpedIn(m_rig->yard.session().standing()));
        m_rig->play("A1 1A");
        QTRY_COMPARE(reach(), "Par is out of reach");
        m_rig->yard.session().travel(-1, false);
        QTRY_COMPARE(reach(), "Par is within reach");
        QVERIFY(!helpedIn(m_rig->yard.session().standing()));
    }

    void theReviewMarksWhatEachMoveCost()
    {
        reviewACarelessGame();
        QCOMPARE(costs(), (QList{0, 2, 0, 0, 0, 0, 0, 0, 0}));
        QCOMPARE(m_rig->review.message(),
                 "1 move could have been better. Tap the red one to see why");
        m_rig->review.select(1);
        QCOMPARE(m_rig->yard.lane("1")->wagons(), yard::Train{2});
        QCOMPARE(m_rig->game.markedFrom() + m_rig->game.markedTo(), "A2");
        QCOMPARE(m_rig->review.message(),
                 "Move 2 made the way 2 moves longer\nBetter: wagon 4 to siding 2");
    }

    void practiceFromTheReviewChangesNoResult()
    {
        reviewACarelessGame();
        const yard::Records before = m_rig->records.records();
        m_rig->review.select(1);
        m_rig->solve();
        QCOMPARE(m_rig->yard.state().count, 7);
        m_rig->run.advance();
        m_rig->review.close();
        QCOMPARE(m_rig->yard.state().count, 9);
        QCOMPARE(m_rig->yard.session().standing().stars, 2);
        QVERIFY(m_rig->records.records() == before);
    }

    void aWorseSecondTryKeepsTheFirstOnesStarsInTheRun()
    {
        reviewACarelessGame();
        m_rig->review.select(1);
        m_rig->review.close();
        m_rig->yard.session().restart();
        m_rig->play("A1 1A A1 1A");
        m_rig->solve();
        QCOMPARE(m_rig->game.status().stars, 2);
        m_rig->run.advance();
        m_rig->waitForDeal();
        QCOMPARE(m_rig->run.report()->stars(), 2);
        QCOMPARE(m_rig->run.report()->moves(), 9);
    }

    void aHintWithNoChoiceIsFree()
    {
        m_rig->playCode("1:1,2");
        m_rig->game.askHint();
        QCOMPARE(m_rig->game.status().hintPrice, "");
        m_rig->game.askHint();
        QCOMPARE(m_rig->game.markedTo(), "1");
        QVERIFY(!helpedIn(m_rig->yard.session().standing()));
    }

    void eachLessonNoticesTheMistakeThatItIsAbout()
    {
        for (int lesson = 1; lesson <= yard::lastLesson; ++lesson) {
            m_rig->game.lessons()->open(lesson);
            const yard::Puzzle puzzle = m_rig->yard.setup().puzzle;
            bool isNoticed = false;
            for (const yard::Move right : puzzle.solution) {
                for (const yard::Move tried : yard::choicesIn(m_rig->yard.state())) {
                    const yard::State before = m_rig->yard.state();
                    const bool loses =
                        before.count + 1 +
                            std::ssize(
                                yard::solve(*yard::move(before, tried.from, tried.to)).moves) >
                        puzzle.par();
                    if (loses) {
                        m_rig->play(yard::nameOf(tried));
                        QTRY_VERIFY(m_rig->game.status().canGoBack);
                        const auto& [best, worse] = std::tie(m_rig->hints.setback()->verdict.best,
                                                             m_rig->hints.setback()->verdict.worse);
                        const auto reason = yard::whyWorse(before, worse, best);
                        isNoticed = isNoticed ||
                                    (yard::lessonFor(reason, best.front()) ==
                                         static_cast<yard::Lesson>(lesson) &&
                                     m_rig->game.status().message == YardWords::reason(reason));
                        m_rig->game.goBackToPar();
                        QVERIFY(m_rig->yard.state() == before);
                    }
                }
                m_rig->play(yard::nameOf(right));
            }
            QVERIFY2(isNoticed && m_rig->game.status().stars == 3, QByteArray::number(lesson));
        }
    }

    void aPlayAfterTheReviewCanEarnAllThreeStars()
    {
        reviewACarelessGame();
        m_rig->review.select(1);
        m_rig->review.close();
        m_rig->yard.session().restart();
        m_rig->solve();
        QCOMPARE(m_rig->yard.session().standing().stars, 3);
    }

    void theSolutionReplaysAndLeavesTheGameAsItWas()
    {
        m_rig->play("A2");
        m_rig->review.showSolution();
        for (support::Rounds rounds; m_rig->yard.session().canTravel(1, false); ++rounds) {
            m_rig->yard.session().travel(1, false);
        }
        QCOMPARE(m_rig->review.message(), "Done in 7 moves");
        QVERIFY(m_rig->records.records().levels.empty());
        m_rig->review.close();
        QCOMPARE(m_rig->yard.state().count, 1);
        QVERIFY(helpedIn(m_rig->yard.session().standing()));
    }

    void dueWagonsLeaveByThemselvesOnlyIfAskedTo()
    {
        m_rig->play("A1 A2 A2");
        QCOMPARE(m_rig->yard.state().count, 3);
        m_rig->yard.session().travel(-1, false);
        m_rig->settings.setValue(YardGame::sendsDueKey, true);
        m_rig->play("A2");
        QCOMPARE(m_rig->yard.state().count, 7);
        m_rig->yard.session().travel(-1, false);
        QCOMPARE(m_rig->yard.state().count, 2);
        m_rig->playCode("1:2,3,1");
        QCOMPARE(m_rig->yard.dueWagon(), 2);
    }

    void theCoachFollowsAnyPlayAndRetiresAfterTheLevel()
    {
        const YardGame& game = m_rig->game;
        QVERIFY(game.status().message.startsWith("Wagon 1 must leave first"));
        m_rig->yard.tap("A");
        QVERIFY(game.status().message.startsWith("Tap a marked track"));
        m_rig->play("A2 21 A2 A2");
        QCOMPARE(game.markedFrom(), "A");
        m_rig->yard.tap("A");
        QCOMPARE(game.markedTo(), "D");
        m_rig->solve();
        QVERIFY(!helpedIn(m_rig->yard.session().standing()));
        m_rig->startRun(2, 1);
        QVERIFY(!game.isCoaching());
    }

private:
    Language m_english;
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Rig> m_rig;
};

QTEST_GUILESS_MAIN(HelpTest)
#include "tst_help.moc"
