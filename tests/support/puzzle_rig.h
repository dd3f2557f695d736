#pragma once

#include "session/shelf.h"
#include "storage/settings.h"
#include "support/clock.h"
#include "support/patience.h"

#include <QTemporaryDir>
#include <QTest>

// A PuzzleModel on a folder of saves: its own, unless it is given one.
template <typename Model>
struct PuzzleRig {
    explicit PuzzleRig(const QString& folder = {})
        : saves(folder.isEmpty() ? scratch.path() : folder),
          settings((folder.isEmpty() ? scratch.path() : folder) + "/settings.ini"),
          model(saves, settings)
    {
    }

    QTemporaryDir scratch;
    SaveFolder saves;
    Settings settings;
    Model model;
};

inline QStringList namesOn(const Shelf& shelf)
{
    QStringList names;
    for (int index = 0; index < shelf.count(); ++index) {
        names.append(shelf.nameAt(index));
    }
    return names;
}

// Copies the saves of the first release, or another folder of tests/data.
inline void copyFirstSaves(const QTemporaryDir& home, const QString& folder = "saves-1")
{
    const QDir kept(TEST_DATA "/" + folder);
    for (const QString& name : kept.entryList(QDir::Files)) {
        QVERIFY(QFile::copy(kept.filePath(name), home.filePath(name)));
    }
}
