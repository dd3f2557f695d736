#pragma once

#include "storage/save_folder.h"
#include "storage/settings.h"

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

// Copies the saves of format 1 to a folder.
inline void copyFirstSaves(const QTemporaryDir& home)
{
    const QDir kept(TEST_DATA "/saves-1");
    for (const QString& name : kept.entryList(QDir::Files)) {
        QVERIFY(QFile::copy(kept.filePath(name), home.filePath(name)));
    }
}
