#pragma once

#include "storage/save_folder.h"

#include <QtQmlIntegration/qqmlintegration.h>

// What the player must be told about their saves: one notice at a time, and each only once.
class Notices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // Empty if there is none.
    Q_PROPERTY(QString text READ text NOTIFY changed)
    // It is news, and no trouble.
    Q_PROPERTY(bool good READ isGood NOTIFY changed)

public:
    explicit Notices(SaveFolder& saves, QObject* parent = nullptr);

    QString text() const;
    bool isGood() const;
    // It goes before any trouble, and takes the place of older news.
    void announce(std::function<QString()> news);
    Q_INVOKABLE void dismiss();

signals:
    void changed();

private:
    struct Notice {
        SaveFolder::Trouble trouble;
        QString save;

        bool operator==(const Notice&) const = default;
    };

    void add(SaveFolder::Trouble trouble, const QString& save);

    SaveFolder& m_saves;
    std::function<QString()> m_news;
    QList<Notice> m_notices;
    qsizetype m_dismissed = 0;
};
