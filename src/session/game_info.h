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

    // A board in the station that leads straight to the game's daily puzzle.
    struct Daily {
        station::Door door;
        Words title;
    };

    // A setting that is off at first.
    struct Option {
        QString key;
        Words title;
        Words detail;
    };

    // Its name is the game's, in flags and settings.
    station::Door door;
    Words title;
    Words blurb;
    QString glyph;
    // A GameScreen, relative to the qml folder.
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

    std::optional<Daily> daily{};
    QList<Option> options{};
    // With --level, --seed changes nothing.
    bool hasFixedLevels = false;

    QString id() const { return QString::fromStdString(std::string(door.name)); }
};

using Catalogue = QList<GameInfo>;

// For GameInfo::make.
template <typename Model>
std::unique_ptr<GameModel> makeGame(SaveFolder& saves, Settings& settings)
{
    return std::make_unique<Model>(saves, settings);
}
