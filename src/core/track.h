#pragma once

namespace core {

// A railway track by its one-letter name.
struct Track {
    char name = 0;

    bool operator==(const Track&) const = default;
};

} // namespace core
