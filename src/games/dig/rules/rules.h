#pragma once

#include "core/result.h"
#include "games/dig/rules/board.h"

namespace dig {

// A code tells so many apart. findsOf gives the later fixed digs as many again.
inline constexpr int relicKinds = 12;
inline constexpr int mostRelics = 6;
inline constexpr int mostLayers = 7;
inline constexpr int mostSlides = 63;
inline constexpr int queueDepth = 4;
// So many alike side by side clear their line, in a dig that has that rule.
inline constexpr int clearingRun = 4;

enum class Style : std::uint8_t {
    // New blocks come by chance.
    Classic,
    // They come from the queues, and nothing shuffles a board that has no good slide.
    Queued,
    // As an endless game, but slides run out and large sets earn more.
    Overtime,
};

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
    Style style = Style::Classic;
    // The blocks above each column, as rows of the board's width. Row 0 falls next.
    Cells queues{};
    bool clearsLines = false;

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
    Cells queues{};
    int slidesEarned = 0;
};

struct Outcome {
    State state{};
    std::vector<Wave> waves{};
    // The last wave left no good slide.
    bool reshuffled = false;
};

enum class Refusal : std::uint8_t { GameOver, UnknownLine, NoSet, Locked };

core::Result<Outcome, Refusal> slide(const State& state, Slide slide);

// In overtime, for a set of that size.
int slidesEarnedBy(int size);
int layersLeft(const Relics& relics);
bool isWon(const State& state);
// Only overtime ends so. A dig goes on past its limit, for one star.
bool isLost(const State& state);
// Whether it is within the limits and at rest: no hole, no set, and a slide to make unless it is
// queued.
bool isSound(const State& state);

} // namespace dig
