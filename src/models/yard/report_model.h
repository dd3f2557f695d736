#pragma once

#include "games/yard/run.h"

#include <QAbstractListModel>
#include <QtQmlIntegration/qqmlintegration.h>

#include <cstdint>

// A run's end report: a row for each cleared level, and the totals.
class ReportModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int cleared READ rowCount NOTIFY changed)
    Q_PROPERTY(int moves READ moves NOTIFY changed)
    Q_PROPERTY(int targets READ targets NOTIFY changed)
    Q_PROPERTY(int stars READ stars NOTIFY changed)
    Q_PROPERTY(bool won READ isWon NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)

public:
    enum Role : std::uint16_t {
        LevelRole = Qt::UserRole + 1,
        MovesRole,
        TargetRole,
        StarsRole,
        HelpedRole
    };

    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    int moves() const { return m_report.moves; }
    int targets() const { return m_report.targets; }
    int stars() const { return m_report.stars; }
    bool isWon() const { return m_report.won; }
    // The win line or the loss line.
    QString verdict() const;

    void show(const yard::Run& run);

signals:
    void changed();

private:
    yard::Run m_run;
    yard::Report m_report;
};
