#pragma once

#include "audio/synthesis.h"

#include <cstdint>

namespace railway {

// A moment in the engine's work that can be heard.
enum class Cue : std::uint8_t { None, Points, Rolling, Coupled, Parked, Leaving };

// Coupled and Parked come as buffers meet.
constexpr bool isContact(Cue cue)
{
    return cue == Cue::Coupled || cue == Cue::Parked;
}

// `delivers` says that what is parked is where it belongs.
constexpr audio::Sound soundOf(Cue cue, bool delivers)
{
    switch (cue) {
    case Cue::Points:
        return audio::Sound::Points;
    case Cue::Rolling:
        return audio::Sound::Rolling;
    case Cue::Parked:
        return delivers ? audio::Sound::SendOff : audio::Sound::Parking;
    case Cue::Leaving:
        return audio::Sound::Departure;
    default:
        return audio::Sound::Coupling;
    }
}

} // namespace railway
