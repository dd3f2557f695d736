#pragma once

#include "session/star_ledger.h"
#include "station/rules/door.h"
#include "storage/settings.h"

#include <QUrl>

class GameModel;

// A game's entry in the catalogue: all that the shell knows of it before it is opened.
struct GameInfo {
    // Gives a text in the player's language.
    using Words = QString (*)();

    // A setting that is off at first.
    struct Option {
        QString key;
        Words title;
        Words detail;
    };

    // In flags and settings.
    QString name;
    Words title;
    Words blurb;
    QString glyph;
    // A GameScreen, relative to the qml folder. Its Pages have "Sheets" in place of "Screen".
    QString screen;
    SaveKinds saves;

    // The highest --level, and a line of --help on what --seed and --level give.
    int lastLevel;
    QString flagsHelp;

    // The game's strict reader: what is wrong with that code, or nothing if it can be played.
    QString (*complaintAbout)(const QString& text);
    // All that is or resembles one of its codes, in a text that core::plainText has cleaned.
    QStringList (*findCodes)(const QString& plain);

    StarLedger::Books stars;
    std::unique_ptr<GameModel> (*make)(SaveFolder& saves, Settings& settings);

    // Where it is at the station. The games on rails have none, since the map leads to them.
    std::optional<station::Door> door{};
    // The title of its daily puzzle, if it has one.
    Words daily = nullptr;
    QList<Option> options{};
    // With --level, --seed changes nothing.
    bool hasFixedLevels = false;
};

using Catalogue = QList<GameInfo>;

// For GameInfo::make.
template <typename Model>
std::unique_ptr<GameModel> makeGame(SaveFolder& saves, Settings& settings)
{
    return std::make_unique<Model>(saves, settings);
}
