#include "games/maze/rules/generator.h"
#include "session/task.h"

#include <QSemaphore>
#include <QTest>

class TaskTest : public QObject {
    Q_OBJECT

private slots:
    void longSearchesHoldUpNeitherThePainterNorAQuickTask()
    {
        const QCoreApplication application(m_noArguments, nullptr);
        constexpr int searches = 12;
        QSemaphore running;
        {
            std::array<Task, searches> tasks;
            for (Task& task : tasks) {
                task.start(
                    [&running](const core::Budget& budget) {
                        running.release();
                        for (const QDeadlineTimer patience(60'000);
                             !budget.stopped() && !patience.hasExpired();) {
                            QThread::msleep(1);
                        }
                        return 0;
                    },
                    [](int) { QFAIL("a cancelled task answered"); });
            }
            QVERIFY(running.tryAcquire(searches, 30'000));
            QCOMPARE(QThreadPool::globalInstance()->activeThreadCount(), 0);

            Task quick;
            int answer = 0;
            quick.start([](const core::Budget&) { return 7; }, [&](int found) { answer = found; });
            QTRY_COMPARE_WITH_TIMEOUT(answer, 7, 30'000);
        }
        QVERIFY(Task::pool().waitForDone(30'000));
    }

    void noWorkOutlivesTheApplication()
    {
        const auto ended = std::make_shared<std::atomic<bool>>(false);
        {
            const QCoreApplication application(m_noArguments, nullptr);
            Task task;
            task.start(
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

QTEST_APPLESS_MAIN(TaskTest)
#include "tst_task.moc"
