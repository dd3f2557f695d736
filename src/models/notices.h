#pragma once

#include "storage/save_folder.h"

// What the player must be told about their saves: one notice at a time, and each only once.
class Notices : public QObject {
    Q_OBJECT
    // Empty if there is none.
    Q_PROPERTY(QString text READ text NOTIFY changed)

public:
    explicit Notices(SaveFolder& saves, QObject* parent = nullptr);

    QString text() const;
    Q_INVOKABLE void dismiss();

signals:
    void changed();

private:
    struct Notice {
        SaveFolder::Trouble trouble;
        QString save;

        bool operator==(const Notice&) const = default;
    };

    static QString titleOf(const QString& save);
    void add(SaveFolder::Trouble trouble, const QString& save);

    QList<Notice> m_notices;
    qsizetype m_dismissed = 0;
};
