#include "session/task.h"

#include <QCoreApplication>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace {

// Work reads static tables, which may be destroyed before the pool is.
void endWorkWithTheApplication()
{
    qAddPostRoutine([] { Task::pool().waitForDone(); });
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(endWorkWithTheApplication)

QThreadPool& Task::pool()
{
    static struct Pool : QThreadPool {
        Pool()
        {
            // More than there are tasks, so that a quick one never queues behind a long search.
            constexpr int mostAtOnce = 32;
            setMaxThreadCount(mostAtOnce);
            setThreadPriority(QThread::LowPriority);
        }
    } threads;
    return threads;
}

void Task::giveWayToTheWindow()
{
#ifdef Q_OS_LINUX
    // Qt's priorities do nothing here, but each thread has a nice value of its own.
    constexpr int nice = 10;
    setpriority(PRIO_PROCESS, 0, nice);
#endif
}
