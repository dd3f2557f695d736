#pragma once

#include "app/opening.h"
#include "games/dig/rules.h"
#include "games/maze/rules.h"
#include "games/nodes/rules.h"
#include "games/yard/rules.h"

// An Opening whose code has been read.
struct Launch {
    std::optional<std::uint64_t> seed{};
    std::optional<int> level{};
    std::optional<yard::State> yard{};
    QString language{};
    QString game{};
    std::optional<maze::Board> board{};
    std::optional<nodes::Puzzle> lamps{};
    std::optional<dig::State> site{};
};

core::Result<Launch, flags::Status> readLaunch(const QStringList& arguments);
Opening openingOf(const Launch& launch);
