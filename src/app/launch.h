#pragma once

#include "flags/flags.h"
#include "games/dig/rules.h"
#include "games/maze/rules.h"
#include "games/nodes/rules.h"
#include "games/yard/rules.h"

#include <QStringList>

#include <optional>

// What the command line asks the game to open.
struct Launch {
    std::optional<std::uint64_t> seed{};
    std::optional<int> level{};
    std::optional<yard::State> yard{};
    // One of Language::available(), or empty.
    QString language{};
    // One of Games::names(), or empty for the game that the other flags or the last launch imply.
    QString game{};
    std::optional<maze::Board> board{};
    std::optional<nodes::Puzzle> lamps{};
    std::optional<dig::State> site{};
};

// Call it before there is an application.
// An error is the status to exit with: the help, the version or the complaint is already printed.
core::Result<Launch, flags::Status> readLaunch(const QStringList& arguments);
