#pragma once

#include <QMutex>
#include <QQuickWindow>

// Clocks and gauges for the app's benchmark. Linux only. Times are in milliseconds.
namespace meters {

double threadCpu();
double processCpu();
double heapMiB();
double residentMiB();
// Such as 0.99 for the 99th percentile.
double quantile(QList<double> values, double share);

// The processor time that each frame takes from the UI thread: its input, animation and layout, and
// the copying of the scene, for which it waits. Drawing is left out, on whichever thread.
class Frames : public QObject {
public:
    explicit Frames(QQuickWindow* window);

    QList<double> times();

private:
    QMutex m_mutex;
    QList<double> m_times;
    double m_since = threadCpu();
    double m_syncBegan = 0;
};

} // namespace meters
