#pragma once

#include "games/goods/rules/rules.h"

// The things in a job that a newcomer must have explained, and where they are.
namespace goods {

struct Sign {
    enum class Kind : std::uint8_t {
        Spare,
        Deliveries,
        Long,
        Tanker,
        Shed,
        RunRound,
        Loop,
        AnySequence,
        KeepFree
    };

    Kind kind = Kind::Spare;
    // With 0 it is the line on which the engine runs round.
    int track = 0;
    int firstBay = 0;
    int bays = 0;
};

// The first of each kind, in the order of the kinds. Wagons are where the job starts them.
std::vector<Sign> signsIn(const Job& job);

} // namespace goods
