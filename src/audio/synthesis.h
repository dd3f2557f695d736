#pragma once

#include <cstdint>
#include <vector>

namespace audio {

enum class Sound : std::uint8_t {
    Coupling,
    Refusal,
    Departure,
    Spark,
    Crumble,
    Chime,
    // The quiet sounds of places.
    Birds,
    TownBell,
    Winding,
    Saw,
    Steam,
    Cattle,
    Gulls,
    Wind,
    // On the rails. Coupling is the sound of picking up.
    Points,
    Rolling,
    Parking,
    SendOff,
    // On the result card.
    FirstStar,
    SecondStar,
    ThirdStar
};

// The sound as mono samples from -1 to 1.
std::vector<float> synthesise(Sound sound, int sampleRate);

} // namespace audio
