#pragma once

#include "games/goods/goods_saves.h"

#include <QLocale>
#include <QtQmlIntegration/qqmlintegration.h>

// The player's own jobs, by name.
class JobShelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int count READ count NOTIFY changed)

public:
    JobShelf(SaveFolder& saves, QObject* parent);

    int count() const { return static_cast<int>(m_jobs.size()); }
    Q_INVOKABLE static QString tidied(const QString& name);
    // In the order of the player's language.
    Q_INVOKABLE QString nameAt(int index) const;
    // Empty if no job has that name.
    Q_INVOKABLE QString codeOf(const QString& name) const { return m_jobs.value(name); }
    QString nameOf(const QString& code) const { return m_jobs.key(code); }

    // Replaces any job of that name. It gives what is wrong, or nothing.
    QString keep(const QString& name, const QString& code);
    Q_INVOKABLE void remove(const QString& name) { change(name, std::nullopt); }

signals:
    void changed();

private:
    void change(const QString& name, const std::optional<QString>& next);

    SaveFolder& m_saves;
    goods_saves::Jobs m_jobs;
    // Empty until it is wanted.
    mutable QStringList m_names;
    mutable QLocale m_sortedFor;
};
