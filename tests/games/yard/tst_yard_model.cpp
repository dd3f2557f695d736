#include "games/yard/yard_game.h"
#include "shell/keyboard.h"
#include "support/puzzle_rig.h"
#include "support/yards.h"
#include "text/language.h"

#include <QAbstractItemModelTester>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>
#include <QThread>

class YardModelTest : public QObject {
    Q_OBJECT

    // Those that this yard has.
    QList<TrackModel*> tracks() const
    {
        QList<TrackModel*> all;
        for (const QVariant& each : m_yard->property("tracks").toList()) {
            all.append(each.value<TrackModel*>());
        }
        all.removeIf([](const TrackModel* each) { return each->capacity() == 0; });
        return all;
    }

    // Seed 1 deals 2,2:1,3,4,2 at level 1, with par 7.
    void start(int level = 1)
    {
        m_run->start(1, level);
        QTRY_VERIFY(m_yard->isPlaying());
        for (TrackModel* track : tracks()) {
            new QAbstractItemModelTester(track, track);
        }
    }

    void taps(const QString& names)
    {
        for (const QChar name : names) {
            m_yard->tap(name);
        }
    }

    void play(const std::vector<yard::Move>& moves)
    {
        for (const yard::Move move : moves) {
            taps(QString::fromStdString(yard::nameOf(move)));
        }
    }

    // Each wasted pair is a wagon moved out and back.
    void clearLevel(int wastedPairs = 0)
    {
        taps(QString("A11A").repeated(wastedPairs));
        play(m_yard->setup().puzzle.solution);
        QVERIFY(m_yard->session().standing().won);
    }

    yard::Train rows(const QString& name) const
    {
        const LaneModel* track = m_yard->lane(name);
        yard::Train wagons;
        for (int row = 0; row < track->rowCount(); ++row) {
            wagons.push_back(track->index(row).data(TrackModel::numberRole).toInt());
        }
        return wagons;
    }

    QString accepting() const
    {
        QString names;
        for (const TrackModel* track : tracks()) {
            names += track->accepts() ? track->name() : QString();
        }
        return names;
    }

private slots:
    void init()
    {
        m_rig = std::make_unique<PuzzleRig<YardGame>>();
        m_yard = m_rig->model.yard();
        m_run = m_rig->model.run();
        new QAbstractItemModelTester(m_run->report()->levels(), m_yard);
        start();
    }

    void showsTheDeal()
    {
        QCOMPARE(tracks().size(), 4);
        QCOMPARE(rows("A"), (yard::Train{1, 3, 4, 2}));
        QCOMPARE(m_yard->lane("2")->capacity(), 2);
        QCOMPARE(m_yard->lane("3")->capacity(), 0);
        QCOMPARE(m_yard->setup().level, 1);
        QCOMPARE(m_yard->setup().puzzle.par(), 7);
        QCOMPARE(m_yard->setup().puzzle.target(), 9);
    }

    void everyChangeReachesTheOneHookWholeAndInOrder()
    {
        using enum core::StepKind;
        YardModel alone;
        QList<core::StepKind> kinds;
        int depth = 0;
        alone.session().onStep = [&, show = alone.session().onStep](const yard::Rules::Step& step) {
            QCOMPARE(++depth, 1);
            show(step);
            kinds.append(step.kind);
            --depth;
        };
        // Wagon 1 leaves from within the hook.
        alone.setSendsDue(true);
        alone.session().begin("own", yard::opening({yard::puzzleFor(support::yardOf("2:2,3,1"))}));
        alone.session().takeHelp(core::Help::More);
        QVERIFY(!alone.move("A", "D"));
        alone.session().travel(-1, false);
        alone.session().travel(1, false);
        QCOMPARE(kinds, (QList{Start, Move, Note, Undo, Redo}));
        QCOMPARE(alone.lane("D")->wagons(), yard::Train{1});
    }

    void aMoveIsOneRowOutAndOneRowIn()
    {
        QStringList log;
        for (const TrackModel* track : tracks()) {
            const auto record = [&log, track](const char* what) {
                return [&log, track, what](const QModelIndex&, int first, int last) {
                    log << track->name() + what + QString::number(first) + QString::number(last);
                };
            };
            connect(track, &TrackModel::rowsInserted, this, record("+"));
            connect(track, &TrackModel::rowsRemoved, this, record("-"));
            connect(track, &TrackModel::modelReset, this, [&] { log << "reset"; });
            connect(track, &TrackModel::dataChanged, this, [&] { log << "data"; });
        }

        taps("A2A2");
        m_yard->session().travel(-1, false);
        QCOMPARE(log.join(' '), "A-33 2+00 A-22 2+11 A+22 2-11");
    }

    void aTrackNotifiesWhenItOrTheLanguageChanges()
    {
        QString notified;
        for (const TrackModel* track : tracks()) {
            connect(track, &TrackModel::changed, this,
                    [&notified, track] { notified += track->name(); });
        }
        m_yard->move("A", "2");
        QCOMPARE(std::exchange(notified, {}), "A2");
        m_yard->retranslate();
        QCOMPARE(notified, "A12D");
    }

    void pickingUpLeavesTheTracksContentAlone()
    {
        const QSignalSpy content(m_yard->lane("2"), &TrackModel::contentChanged);
        const QSignalSpy marks(m_yard->lane("2"), &TrackModel::marksChanged);
        taps("A");
        QCOMPARE(content.size(), 0);
        QCOMPARE(marks.size(), 1);
        taps("2");
        QCOMPARE(content.size(), 1);
        QCOMPARE(marks.size(), 2);
    }

    void pickingMarksTheTracksThatWillTakeTheWagon()
    {
        taps("A1A1A");
        QCOMPARE(m_yard->pickedWagon(), 3);
        QVERIFY(m_yard->lane("A")->isPicked());
        QCOMPARE(accepting(), "2");
        taps("2A");
        QCOMPARE(accepting(), "2D");
        m_yard->putDown();
        QCOMPARE(accepting(), "");
    }

    void aSecondTapSendsOffOrPutsDown()
    {
        taps("AA");
        QCOMPARE(m_yard->pickedWagon(), 0);
        QCOMPARE(m_yard->state().count, 0);
        QCOMPARE(m_yard->refusal(), "");
        taps("A1A2A2aa");
        QCOMPARE(rows("D"), yard::Train{1});
    }

    void refusalsSayWhyAndCostNothing_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("AD") << "Wagon 1 must leave before 3";
        QTest::newRow("A1") << "Siding 1 is full";
        QTest::newRow("2") << "Siding 2 is empty";
        QTest::newRow("D") << "The departure track is empty";
        QTest::newRow("A4") << "This yard has no track 4";
        QTest::newRow("5") << "This yard has no track 5";
    }

    void refusalsSayWhyAndCostNothing()
    {
        QFETCH(const QString, words);
        taps("A1A1");
        const yard::State before = m_yard->state();
        const QSignalSpy refused(m_yard, &YardModel::refused);
        taps(QTest::currentDataTag());
        QCOMPARE(m_yard->refusal(), words);
        QCOMPARE(refused.size(), 1);
        QVERIFY(m_yard->state() == before);
        taps("A2");
        QCOMPARE(m_yard->state().count, 3);
        QCOMPARE(m_yard->refusal(), "");
    }

    void undoAndRestartTakeTheirMovesOff()
    {
        taps("A1A2");
        m_yard->session().travel(-1, false);
        QCOMPARE(m_yard->state().count, 1);
        m_yard->session().travel(1, false);
        m_yard->session().restart();
        QCOMPARE(m_yard->state().count, 0);
        m_yard->session().travel(-1, false);
        QCOMPARE(m_yard->state().count, 2);
        QCOMPARE(rows("2"), yard::Train{4});
    }

    void undoBringsBackARunThatWasReplacedOrEnded()
    {
        taps("A1");
        start(12);
        m_yard->session().travel(-1, true);
        QCOMPARE(m_yard->setup().level, 12);
        m_yard->session().travel(-1, false);
        QCOMPARE(m_yard->setup().level, 1);
        m_run->end();
        QVERIFY(m_yard->position().ended);
        QVERIFY(!m_yard->move("A", "2"));
        QCOMPARE(m_run->report()->verdict(), "Run lost: it ended before the last train left.");
        m_yard->session().travel(-1, false);
        QCOMPARE(rows("1"), yard::Train{2});
    }

    void advancesOnlyFromASolvedLevel()
    {
        m_run->advance();
        QCOMPARE(m_yard->setup().level, 1);
        clearLevel();
        QCOMPARE(m_yard->session().standing().stars, 3);
        m_run->advance();
        QTRY_VERIFY(m_yard->isPlaying());
        QVERIFY(m_yard->state() == yard::start(1, 2));
        QCOMPARE(m_run->spareMoves(), 2);
        QVERIFY(!m_yard->session().canTravel(-1, false));
    }

    void theStandingFallsOnceTheTargetIsPassed()
    {
        taps(QString("A11A").repeated(4) + "A1");
        QCOMPARE(m_run->spareMoves(), 0);
        taps("1A");
        QCOMPARE(m_run->spareMoves(), -1);
    }

    void winLineAtTheTarget()
    {
        start(12);
        clearLevel(1);
        QCOMPARE(m_yard->session().standing().stars, 2);
        m_run->advance();
        QVERIFY(m_yard->position().ended);
        QCOMPARE(m_run->report()->moves(), m_run->report()->targets());
        QCOMPARE(m_run->report()->verdict(), "You win! Every train left on time.");
    }

    void lossLineOneOver()
    {
        start(12);
        taps("A1122A");
        clearLevel();
        QCOMPARE(m_yard->session().standing().stars, 1);
        m_run->advance();
        QCOMPARE(m_run->report()->verdict(), "Run lost: 1 move over the targets.");
    }

    void theListsFollowTheRulesThroughRandomInput()
    {
        start(12);
        core::Random random(4);
        for (int i = 0; i < 1500; ++i) {
            const int choice = random.below(20);
            if (choice == 0) {
                m_yard->session().restart();
            } else if (choice < 3) {
                m_yard->session().travel(-1, false);
            } else if (choice < 5) {
                m_yard->session().travel(1, false);
            } else {
                m_yard->tap(QString("AA1234D").at(random.below(7)));
            }
            for (const TrackModel* track : tracks()) {
                QCOMPARE(rows(track->name()), yard::wagonsOn(m_yard->state(), track->track()));
            }
        }
    }

    void dealsWithoutHoldingUpTheCaller()
    {
        // With every worker held, a deal can only arrive if it is made on this thread.
        QThreadPool* pool = &Task::pool();
        QSemaphore gate;
        for (int i = 0; i < pool->maxThreadCount(); ++i) {
            pool->start([&] { gate.acquire(); });
        }
        m_run->start(2, 12);
        m_run->start(3, 11);
        QCoreApplication::processEvents();
        const bool wasDealing = m_yard->session().isPreparing();
        gate.release(pool->maxThreadCount());
        pool->waitForDone();
        QVERIFY(wasDealing);

        QTRY_VERIFY(m_yard->isPlaying());
        QVERIFY(m_yard->state() == yard::start(3, 11));
        m_yard->session().travel(-1, false);
        QCOMPARE(m_yard->setup().level, 1);
    }

    void trackKeysWorkOnAnyLayout()
    {
        QCOMPARE(Keyboard::letterOf(Qt::Key_A, "a", 0), "A");
        QCOMPARE(Keyboard::letterOf(0x0662, "٢", 0), "2");
        QCOMPARE(Keyboard::letterOf(Qt::Key_Tab, "\t", 0), "");
#ifdef Q_OS_LINUX
        QCOMPARE(Keyboard::letterOf(0x0424, "ф", 38), "A");
        QCOMPARE(Keyboard::letterOf(0x0412, "в", 40), "D");
        QCOMPARE(Keyboard::letterOf(Qt::Key_Ampersand, "&", 10), "1");
        QCOMPARE(Keyboard::letterOf(Qt::Key_Q, "q", 38), "Q");
#endif
    }

private:
    Language m_english;
    std::unique_ptr<PuzzleRig<YardGame>> m_rig;
    YardModel* m_yard = nullptr;
    YardRun* m_run = nullptr;
};

QTEST_GUILESS_MAIN(YardModelTest)
#include "tst_yard_model.moc"
