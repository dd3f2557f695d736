#include "games/maze/generator.h"
#include "session/job.h"

#include <QSemaphore>
#include <QTest>

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void longSearchesHoldUpNeitherThePainterNorAQuickJob()
    {
        const QCoreApplication application(m_noArguments, nullptr);
        constexpr int searches = 12;
        QSemaphore running;
        {
            std::array<Job, searches> jobs;
            for (Job& job : jobs) {
                job.start(
                    [&running](const core::Budget& budget) {
                        running.release();
                        for (const QDeadlineTimer patience(60'000);
                             !budget.stopped() && !patience.hasExpired();) {
                            QThread::msleep(1);
                        }
                        return 0;
                    },
                    [](int) { QFAIL("a cancelled job answered"); });
            }
            QVERIFY(running.tryAcquire(searches, 30'000));
            QCOMPARE(QThreadPool::globalInstance()->activeThreadCount(), 0);

            Job quick;
            int answer = 0;
            quick.start([](const core::Budget&) { return 7; }, [&](int found) { answer = found; });
            QTRY_COMPARE_WITH_TIMEOUT(answer, 7, 30'000);
        }
        QVERIFY(Job::pool().waitForDone(30'000));
    }

    void noWorkOutlivesTheApplication()
    {
        const auto ended = std::make_shared<std::atomic<bool>>(false);
        {
            const QCoreApplication application(m_noArguments, nullptr);
            Job job;
            job.start(
                [ended](const core::Budget&) {
                    QThread::msleep(200);
                    return ended->exchange(true);
                },
                [](bool) {});
        }
        QVERIFY(*ended);
    }

    void aMazeThatIsBeingDrawnCanBeStopped()
    {
        const std::atomic<bool> stop = true;
        QVERIFY(!maze::generate(1, maze::lastGrade, {.stop = &stop}));
    }

private:
    int m_noArguments = 0;
};

QTEST_APPLESS_MAIN(JobTest)
#include "tst_job.moc"
