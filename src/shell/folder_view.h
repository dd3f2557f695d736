#pragma once

#include "session/task.h"

#include <QDir>
#include <QUrl>
#include <QtQmlIntegration/qqmlintegration.h>

// A folder's folders and files, for choosing a file where the system has no dialog of its own.
class FolderView : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString path READ path NOTIFY changed)
    Q_PROPERTY(bool hasParent READ hasParent NOTIFY changed)
    // Folders come first.
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int folderCount READ folderCount NOTIFY changed)

public:
    // It begins in the folder that was last in sight, or else in the player's documents.
    explicit FolderView(QObject* parent = nullptr);

    QString path() const { return QDir::toNativeSeparators(m_folder.path()); }
    bool hasParent() const { return !m_folder.isRoot(); }
    int count() const { return static_cast<int>(m_listing.names.size()); }
    int folderCount() const { return m_listing.folders; }
    Q_INVOKABLE QString nameAt(int index) const { return m_listing.names.value(index); }

    // Each takes a name in this folder, or a path or address as people type and paste them.
    Q_INVOKABLE QUrl urlOf(const QString& typed) const;
    Q_INVOKABLE bool holdsFile(const QString& typed) const;
    // False if that is no folder.
    Q_INVOKABLE bool enter(const QString& typed);

signals:
    void changed();

private:
    struct Listing {
        QStringList names;
        int folders = 0;
    };

    QString pathOf(QString typed) const;

    QDir m_folder = QDir::home();
    Listing m_listing;
    Task m_reading;
};
