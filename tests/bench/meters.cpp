#include "bench/meters.h"

#include <QFile>
#include <QThread>

#include <ctime>
#include <malloc.h>
#include <unistd.h>

namespace meters {
namespace {

constexpr double bytesInAMiB = 1024 * 1024;

double read(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

} // namespace

double threadCpu()
{
    return read(CLOCK_THREAD_CPUTIME_ID);
}

double processCpu()
{
    return read(CLOCK_PROCESS_CPUTIME_ID);
}

double heapMiB()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / bytesInAMiB;
}

double residentMiB()
{
    malloc_trim(0);
    QFile figures(QStringLiteral("/proc/self/statm"));
    const double pages =
        figures.open(QIODevice::ReadOnly) ? figures.readAll().split(' ').value(1).toDouble() : 0;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / bytesInAMiB;
}

double quantile(QList<double> values, double share)
{
    std::sort(values.begin(), values.end());
    return values.value(std::min(
        values.size() - 1, static_cast<qsizetype>(share * static_cast<double>(values.size()))));
}

Frames::Frames(QQuickWindow* window)
{
    const auto on = [&](auto signal, auto slot) {
        connect(window, signal, this, slot, Qt::DirectConnection);
    };
    on(&QQuickWindow::afterAnimating, [this] {
        const QMutexLocker lock(&m_mutex);
        const double now = threadCpu();
        m_times.append(now - std::exchange(m_since, now));
    });
    on(&QQuickWindow::beforeSynchronizing, [this] { m_syncBegan = threadCpu(); });
    on(&QQuickWindow::afterSynchronizing, [this] {
        const QMutexLocker lock(&m_mutex);
        if (!m_times.isEmpty()) {
            m_times.last() += threadCpu() - m_syncBegan;
        }
    });
    on(&QQuickWindow::frameSwapped, [this] {
        if (QThread::currentThread() == thread()) {
            m_since = threadCpu();
        }
    });
}

QList<double> Frames::times()
{
    const QMutexLocker lock(&m_mutex);
    return m_times;
}

} // namespace meters
