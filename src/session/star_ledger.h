#pragma once

#include "storage/bests.h"

#include <map>

// All of one game's stars. It can be read without making the game.
class StarLedger : public QObject {
    Q_OBJECT

public:
    struct Book {
        // A save in the format of Bests::stars.
        QString save;
        // If there are any, only the best id that begins with each of them counts.
        QStringList groups{};
    };
    struct Books {
        QList<Book> all;
        // Counts the stars of a save in a format of the game's own.
        int (*others)(SaveFolder& saves) = nullptr;
    };

    StarLedger(SaveFolder& saves, const Books& books);

    int total() const { return m_total; }
    const Bests& in(const QString& save) const { return m_saves.at(save); }
    int bestIn(const QString& save, const QString& group) const;

    void earn(const QString& save, const QString& id, int stars);
    void setOthers(int stars);

signals:
    // The total has risen by so many.
    void earned(int stars);

private:
    void addUp();

    QList<Book> m_books;
    std::map<QString, Bests> m_saves;
    int m_others;
    int m_total = 0;
};
