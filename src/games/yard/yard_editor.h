#pragma once

#include "games/yard/rules/rules.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

// A yard of the player's own design. It always keeps within the limits.
class YardEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // From the far end to the end wagon.
    Q_PROPERTY(QList<int> train READ train NOTIFY changed)
    Q_PROPERTY(QList<int> sidings READ sidings NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)
    // Why it cannot be solved. Empty if it can.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(int maxWagons READ maxWagons CONSTANT)
    Q_PROPERTY(int maxSidings READ maxSidings CONSTANT)
    Q_PROPERTY(int maxCapacity READ maxCapacity CONSTANT)

public:
    using QObject::QObject;

    QList<int> train() const { return {m_train.begin(), m_train.end()}; }
    QList<int> sidings() const { return {m_capacities.begin(), m_capacities.end()}; }
    QString code() const;
    QString problem() const;
    static int maxWagons() { return yard::maxWagons; }
    static int maxSidings() { return yard::maxSidings; }
    static int maxCapacity() { return yard::maxCapacity; }

    // A bad code changes nothing.
    Q_INVOKABLE void setCode(const QString& code);
    // The other wagons keep their order.
    Q_INVOKABLE void setWagons(int count);
    Q_INVOKABLE void setSidings(int count);
    Q_INVOKABLE void setCapacity(int index, int capacity);
    Q_INVOKABLE void swap(int place, int otherPlace);
    // Always to an order that can be solved.
    Q_INVOKABLE void shuffle();

signals:
    void changed();

private:
    yard::State state() const { return yard::freshYard(m_capacities, m_train); }

    std::vector<int> m_capacities{3, 3};
    yard::Train m_train{4, 7, 1, 6, 3, 8, 2, 5};
};
