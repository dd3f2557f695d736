#pragma once

#include "core/result.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Shunting with cuts of several wagons, through a short headshunt. The plainest case is Alan
// Wright's Inglenook Sidings; running round follows the spirit of John Allen's Timesaver.
namespace goods {

inline constexpr int maxWagons = 12;
inline constexpr int maxTracks = 6;
inline constexpr int maxPlaces = 9;
inline constexpr int maxHeadshunt = 5;

// A capital letter. Wagons of one letter are interchangeable.
using Wagon = char;
using Train = std::string;

enum class End : std::uint8_t { Near, Far };
// The end from which the engine reaches a track. A loop opens to both.
enum class Opens : std::uint8_t { Near, Far, Both };
enum class Order : std::uint8_t { None, InSequence, InAny };

struct Track {
    int places = 0;
    Opens opens = Opens::Near;
    // The places at the buffer that a shed covers.
    int shed = 0;
    Order order = Order::None;
    // Listed as the wagons are. With an order, nothing here wants the track empty.
    Train wanted{};

    bool operator==(const Track&) const = default;
};

// An order that counts the engine's wagons too.
struct TrainOrder {
    // The one furthest from the engine first. With none, there is no such order.
    Train wanted{};
    // Where the engine couples up to it, from 1. With 0 any track will do, or the engine's own.
    int track = 0;

    bool operator==(const TrainOrder&) const = default;
};

// All that no move changes.
struct Yard {
    // Places for wagons, beside the engine's own. The far one is 0 if there is none.
    int nearHeadshunt = 0;
    int farHeadshunt = 0;
    std::vector<Track> tracks{};
    TrainOrder train{};

    int headshuntAt(End end) const { return end == End::Near ? nearHeadshunt : farHeadshunt; }

    bool operator==(const Yard&) const = default;
};

struct State {
    // Each from its buffer to its open end; a loop from the far end to the near.
    std::vector<Train> tracks{};
    // The engine's neighbour is last.
    Train held{};
    End end = End::Near;
    int count = 0;

    bool operator==(const State&) const = default;
};

struct Job {
    Yard yard{};
    State start{};

    bool operator==(const Job&) const = default;
};

struct Move {
    // From 1. With 0 the engine runs round.
    int track = 0;
    // The wagons that the engine gains: negative if it leaves some.
    int taken = 0;

    bool runsRound() const { return track == 0 && taken == 0; }

    bool operator==(const Move&) const = default;
};

inline constexpr Move runRound{};

// In the order in which they are checked. The last two are for running round.
enum class Refusal : std::uint8_t {
    UnknownTrack,
    WrongEnd,
    TooFewWagons,
    TankerByEngine,
    Shed,
    TrackFull,
    HeadshuntFull,
    NoFarEnd,
    NotAlone,
};

End otherEnd(End end);
bool isLong(Wagon wagon);
bool isTanker(Wagon wagon);
int placesOf(std::string_view train);
bool opensTo(const Track& track, End end);
// Every wagon of the job, in the order of the alphabet.
Train stockOf(const State& state);

// The wagons of every order, the train's last.
Train orderedIn(const Yard& yard);

// The track's wagons and the engine's as one train, with the engine's neighbour last; or nothing if
// the engine cannot couple up there. Track 0 gives the engine's wagons alone.
Train coupledAt(const Yard& yard, const State& state, int track);

std::optional<Refusal> refusalOf(const Yard& yard, const State& state, Move move);
core::Result<State, Refusal> move(const Yard& yard, const State& state, Move move);
core::Result<State, Refusal> moveAll(const Yard& yard, State state, std::span<const Move> moves);
// Where a move would leave the wagons, whatever their letters. Its track and wagons must be there.
State shifted(const Yard& yard, State state, Move move);
// The move that takes this one back. It is always legal.
Move reverseOf(Move move);
std::vector<Move> legalMoves(const Yard& yard, const State& state);
// The wagons that change hands, the one nearest to the engine first.
Train cutOf(const Yard& yard, const State& state, Move move);

// How many wagons, counted from the buffer, need never move again for the track's order.
int settledOn(const Track& track, std::string_view train);
bool isMet(const Track& track, std::string_view train);
// The track at which the ordered train stands made up, with 0 for the engine's own.
std::optional<int> madeUpAt(const Yard& yard, const State& state);
bool isDone(const Yard& yard, const State& state);

// As the command line names it, such as "track-full".
std::string_view nameOf(Refusal refusal);

} // namespace goods
