#pragma once

#include "ui/player.h"

// How the contract test plays a game, without help. Every game of the catalogue needs one.
struct Driver {
    // A level that is not coached, and that the same seed gives again.
    int level;
    // From the start of a puzzle: one move that does not win, and a win with three stars.
    std::function<void(const Player&)> move;
    std::function<void(const Player&)> win;
    // The items that a drag can move, and what must stay in sight after a win, by name.
    QRegularExpression pieces;
    // The button of a level that a newcomer finds shut.
    const char* lateLevel = "set12";
    // Opens a fixed level, which counts from 1.
    std::function<void(const Player&, int)> openLevel = [](const Player& player, int number) {
        player.model().levelSet()->open(number);
    };
};

// Throws if that game has none.
Driver driverOf(const QString& game);

// On a phone, without animation or the coach.
std::unique_ptr<Player> startQuietly(const Opening& opening, const QString& folder = {});
