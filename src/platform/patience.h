#pragma once

#include <QTimer>
#include <QtQmlIntegration/qqmlintegration.h>

// Says when background work has taken long enough for the player to notice.
//
// Not a QML Timer. If quick work stops one of those before it has got going, Qt can leave its
// animation clock running, and the idle window then draws sixty frames a second.
class Patience : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool busy READ isBusy WRITE setBusy NOTIFY changed)
    Q_PROPERTY(bool overdue READ isOverdue NOTIFY changed)

public:
    explicit Patience(QObject* parent = nullptr);

    bool isBusy() const { return m_busy; }
    void setBusy(bool busy);
    bool isOverdue() const { return m_busy && !m_wait.isActive(); }

signals:
    void changed();

private:
    bool m_busy = false;
    QTimer m_wait;
};
