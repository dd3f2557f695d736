#pragma once

#include "games/goods/rules/endings.h"

#include <array>
#include <functional>

namespace goods::detail {

// A position in 62 bits: the wagons' kinds, four bits each, track after track and then the
// engine's; each track's count in unary; and the engine's end. A twelfth wagon and the counts' last
// bit are left out, since they follow from the rest.
using Key = std::uint64_t;
inline constexpr int wagonBits = 4 * (maxWagons - 1);

// All of those kinds, exclusive-ored.
constexpr std::uint64_t checksumOf(std::uint64_t wagons)
{
    wagons ^= wagons >> 32;
    wagons ^= wagons >> 16;
    wagons ^= wagons >> 8;
    return (wagons ^ wagons >> 4) & 15U;
}

inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

// The positions of one yard and stock. Wagons that no rule or order tells apart are of one kind.
class Space {
public:
    struct Step {
        Key key;
        Move move;
    };
    static constexpr int mostSteps = maxTracks * maxHeadshunt + 1;
    using Steps = std::array<Step, mostSteps>;

    Space(const Yard& yard, const Train& stock);

    Key keyOf(const State& state) const;
    // Gives the number of legal moves that it has written.
    int stepsFrom(Key key, Steps& steps) const;
    bool isGoal(Key key) const { return distanceGuess(key) == 0; }
    // 0 for a goal, and more for each wagon that is missing or in the way. It is no bound.
    int distanceGuess(Key key) const;
    // No fewer than there are goals.
    double goalBound() const;
    void forEachGoal(const std::function<void(Key)>& visit) const;

    // Tracks that no rule or order tells apart are twins. Positions that differ only by an exchange
    // of twins have one canonical key, and are equally far from the goals.
    Key canonical(Key key) const;
    int twinCount() const { return static_cast<int>(m_twins.size()); }
    Key withTwinsExchanged(Key key, int pair) const;

    // By kind, the lowest kind that it is taken for.
    using Classes = std::array<int, 16>;
    // The kinds that the orders name, those nearest to a buffer first.
    std::vector<int> orderedKinds() const;
    // Kinds that have one label are of one class, if their lengths and loads agree.
    Classes classesBy(const std::array<int, 16>& labels) const;
    // The same yard, but the wagons of a class are alike.
    Space merged(const Classes& classes) const;
    // The kind of each wagon, in rising order.
    const std::vector<int>& stock() const { return m_stock; }

    // A key is its wagons, four bits each, and its layout: how many stand where, and the engine's
    // end.
    std::uint64_t wagonsOf(Key key) const
    {
        const std::uint64_t wagons = key & ((Key{1} << wagonBits) - 1);
        return wagons | (checksumOf(wagons) ^ m_checksum) << wagonBits;
    }
    static std::size_t layoutOf(Key key) { return static_cast<std::size_t>(key >> wagonBits); }
    // No position has a layout that is not among these.
    const std::vector<std::size_t>& layouts() const { return m_layouts; }

private:
    static constexpr int kinds = 16;
    using Counts = std::array<int, kinds>;

    // Four bits a wagon, the first lowest.
    struct Row {
        std::uint64_t wagons = 0;
        int count = 0;
    };
    // The tracks, and then the engine's wagons.
    using Rows = std::array<Row, maxTracks + 1>;

    // An Ending, in kinds. The last row is the engine's.
    struct Goal {
        std::array<Order, maxTracks + 1> orders{};
        Rows wanted{};
        // What no order takes.
        Counts spare{};
        // By end, the places for the engine's wagons, or -1 if it must not be there.
        std::array<int, 2> headshunts{};
    };

    void add(const Ending& ending, const Train& stock);
    int distanceGuess(const Goal& goal, const Rows& rows) const;
    double countOf(const Goal& goal) const;
    // Those in which the wagons that are `left` stand on that track or later ones, or with the
    // engine.
    void addLayouts(Rows& rows, int track, int left);
    Row rowOf(const Train& train) const;
    int placesOf(Row row) const;
    Rows rowsOf(Key key) const;
    Key keyOf(const Rows& rows, bool far) const;
    // Whether the free tracks past that one, and the engine, have places for the spare wagons.
    bool fitsAfter(const Goal& goal, int index, const Counts& spare) const;
    void fill(const Goal& goal, Rows& rows, int index, Counts& spare, Counts& owed,
              const std::function<void(Key)>& visit) const;

    Yard m_yard;
    int m_tracks;
    int m_wagons;
    std::array<std::uint8_t, 26> m_kindOf{};
    int m_kinds = 0;
    // A bit for each kind.
    unsigned m_longs = 0;
    unsigned m_tankers = 0;
    std::uint64_t m_checksum = 0;
    std::vector<int> m_stock;
    std::vector<std::size_t> m_layouts;
    std::vector<Goal> m_goals;
    // Exchanging each pair that is out of order, in turn, sorts every set of twins.
    std::vector<std::pair<int, int>> m_twins;
};

} // namespace goods::detail
