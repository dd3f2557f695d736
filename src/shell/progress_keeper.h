#pragma once

#include "session/task.h"
#include "shell/notices.h"
#include "storage/backup.h"
#include "storage/settings.h"

#include <QUrl>

// Exports, imports and clears all of a player's progress. Each request ends in one `finished`.
class ProgressKeeper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    // Progress from before a fresh start is waiting.
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY changed)
    Q_PROPERTY(QString suggestedName READ suggestedName NOTIFY changed)

public:
    ProgressKeeper(SaveFolder& saves, Settings& settings, Notices& notices, SaveKinds kinds,
                   QObject* parent = nullptr);

    bool isBusy() const { return m_reading.isRunning(); }
    bool canGoBack() const;
    static QString suggestedName();

    Q_INVOKABLE void exportTo(const QUrl& url);
    Q_INVOKABLE void importFrom(const QUrl& url);
    Q_INVOKABLE void startAfresh();
    Q_INVOKABLE void goBack();
    // Drops a request whose file is still being read.
    Q_INVOKABLE void cancel();

signals:
    void changed();
    // What went wrong, or nothing.
    void finished(const QString& problem);
    // The saves are no longer those that the games loaded, so they must be made anew at once.
    void replaced();

private:
    using Outcome = core::Result<storage::Backup, QString>;
    using Step = QString (ProgressKeeper::*)(const storage::Backup& read,
                                             const storage::Backup& now);

    static Outcome read(const QString& path, const SaveKinds& kinds);
    static QString wordsFor(storage::Backup::Fault fault);
    QString keptPath() const;
    Outcome gather();
    // Reads that file off this thread, then takes the step. With no path, it reads an empty backup.
    void readThen(const QString& path, Step step);
    QString add(const storage::Backup& read, const storage::Backup& now);
    QString clear(const storage::Backup& kept, const storage::Backup& now);
    QString restore(const storage::Backup& kept, const storage::Backup& now);
    QString put(const storage::Backup& next, const storage::Backup& now);
    QString oversized(const storage::Backup& backup) const;

    SaveFolder& m_saves;
    Settings& m_settings;
    Notices& m_notices;
    SaveKinds m_kinds;
    Task m_reading;
};
