#pragma once

#include "flags/flags.h"

#include <QStringList>

#include <optional>

// What the command line asks the game to open.
struct Opening {
    std::optional<std::uint64_t> seed{};
    std::optional<int> level{};
    // One of Language::available(), or empty.
    QString language{};
    // A game's name or the station's or the map's; or empty for what was open last.
    QString game{};
    // One that the game can play.
    QString code{};
};

// Call it before there is an application.
// An error is the status to exit with: the help, the version or the complaint is already printed.
core::Result<Opening, flags::Status> readOpening(const QStringList& arguments);
