#pragma once

#include "core/result.h"
#include "session/shelf.h"

#include <QCoreApplication>

// The small pictures of a modeller's wagons, each kept once. They are read when first wanted.
class Photographs {
    Q_DECLARE_TR_FUNCTIONS(Photographs)

public:
    // With these, two players' photographs together still fit in one save.
    static constexpr int mostKept = 150;
    static constexpr int mostBytes = 10'000;

    explicit Photographs(SaveFolder& saves) : m_saves(saves) {}

    static Shelf::Format format();
    // A JPEG that is small, upright and without metadata; or what is wrong with that file.
    static core::Result<QByteArray, QString> develop(const QString& path);

    // Empty if there is none of that id.
    QByteArray jpegOf(const QString& id) const;
    // It gives the id, or nothing if there is no room. Only those that are `inUse` are sure to
    // stay.
    QString keep(const QByteArray& jpeg, const QStringList& inUse);

private:
    Shelf& shelf() const;

    SaveFolder& m_saves;
    mutable std::unique_ptr<Shelf> m_shelf;
};
