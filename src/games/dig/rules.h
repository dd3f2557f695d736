#pragma once

#include "core/result.h"
#include "games/dig/board.h"

namespace dig {

inline constexpr int relicKinds = 12;
inline constexpr int mostRelics = 6;
inline constexpr int mostLayers = 7;
inline constexpr int mostSlides = 63;

struct Relic {
    int cell = 0;
    int kind = 0;
    // The earth that is still on it.
    int layers = 0;

    bool operator==(const Relic&) const = default;
};

using Relics = std::vector<Relic>;

struct State {
    Board board{};
    // New blocks come from here, so undo cannot change them.
    core::Random random{0};
    // An endless game has no relics, and its slides are not limited.
    Relics relics{};
    int slidesLeft = 0;
    int score = 0;

    bool operator==(const State&) const = default;
};

struct Wave {
    Board before{};
    Sets sets{};
    Board dropped{};
    Cells falls{};
    Board refilled{};
    // As the wave leaves them.
    Relics relics{};
    int score = 0;
};

struct Outcome {
    State state{};
    std::vector<Wave> waves{};
    // The last wave left no good slide.
    bool reshuffled = false;
};

enum class Refusal : std::uint8_t { GameOver, UnknownLine, NoSet };

core::Result<Outcome, Refusal> slide(const State& state, Slide slide);

int layersLeft(const Relics& relics);
bool isWon(const State& state);
bool isLost(const State& state);
// Whether it is within the limits and at rest: no hole, no set, and a slide to make.
bool isSound(const State& state);

} // namespace dig
