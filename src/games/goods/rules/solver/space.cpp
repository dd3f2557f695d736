#include "games/goods/rules/solver/space.h"

#include <algorithm>
#include <bit>
#include <map>
#include <tuple>
#include <utility>

namespace goods::detail {
namespace {

constexpr int countBits = maxWagons + maxTracks - 1;
constexpr Key farBit = Key{1} << (wagonBits + countBits);

constexpr std::uint64_t lowBits(int count)
{
    return (std::uint64_t{1} << count) - 1;
}

unsigned kindAt(std::uint64_t wagons, int index)
{
    return (wagons >> (4 * index)) & 15U;
}

std::uint64_t reversed(std::uint64_t wagons, int count)
{
    std::uint64_t result = 0;
    for (int i = 0; i < count; ++i) {
        result = result << 4 | kindAt(wagons, i);
    }
    return result;
}

Key packed(std::uint64_t wagons, std::uint64_t counts, bool far)
{
    return (wagons & lowBits(wagonBits)) | (counts & lowBits(countBits)) << wagonBits |
           (far ? farBit : 0);
}

// Letters with one role are alike if their lengths and loads are: no order wants them, or one
// order in any sequence wants all of them. Any other letter is a role of its own.
int roleOf(const Yard& yard, const Train& stock, Wagon wagon)
{
    if (yard.train.wanted.find(wagon) != Train::npos) {
        return wagon;
    }
    const auto all = std::count(stock.begin(), stock.end(), wagon);
    for (int i = 0; i < std::ssize(yard.tracks); ++i) {
        const Track& track = yard.tracks[i];
        const auto wanted = std::count(track.wanted.begin(), track.wanted.end(), wagon);
        if (wanted > 0) {
            return wanted == all && track.order == Order::InAny ? i : wagon;
        }
    }
    return -1;
}

double arrangements(const std::array<int, 16>& counts)
{
    double ways = 1;
    int placed = 0;
    for (const int count : counts) {
        for (int i = 1; i <= count; ++i) {
            ways = ways * ++placed / i;
        }
    }
    return ways;
}

std::array<int, 16> countsOf(std::uint64_t wagons, int count)
{
    std::array<int, 16> counts{};
    for (int i = 0; i < count; ++i) {
        ++counts[kindAt(wagons, i)];
    }
    return counts;
}

} // namespace

Space::Space(const Yard& yard, const Train& stock)
    : m_yard(yard), m_tracks(static_cast<int>(yard.tracks.size())),
      m_wagons(static_cast<int>(stock.size()))
{
    std::map<std::tuple<int, bool, bool>, int> known;
    for (const Wagon wagon : stock) {
        const int kind =
            known.try_emplace({roleOf(yard, stock, wagon), isLong(wagon), isTanker(wagon)}, m_kinds)
                .first->second;
        m_kinds = static_cast<int>(known.size());
        m_kindOf[wagon - 'A'] = static_cast<std::uint8_t>(kind);
        m_longs |= isLong(wagon) ? 1U << kind : 0;
        m_tankers |= isTanker(wagon) ? 1U << kind : 0;
        m_stock.push_back(kind);
    }
    std::ranges::sort(m_stock);
    Rows rows{};
    addLayouts(rows, 0, m_wagons);
    m_checksum = checksumOf(rowOf(stock).wagons);
    for (const Ending& ending : endingsOf(yard)) {
        add(ending, stock);
    }
    for (int i = 0; i < m_tracks; ++i) {
        for (int j = i + 1; j < m_tracks; ++j) {
            if (yard.tracks[i] == yard.tracks[j] && yard.train.track != i + 1 &&
                yard.train.track != j + 1) {
                m_twins.emplace_back(i, j);
            }
        }
    }
}

void Space::add(const Ending& ending, const Train& stock)
{
    Goal goal{.spare = countsOf(rowOf(stock).wagons, m_wagons)};
    for (int i = 0; i < m_tracks; ++i) {
        goal.orders[i] = ending.tracks[i].order;
        goal.wanted[i] = rowOf(ending.tracks[i].wanted);
    }
    goal.orders[m_tracks] = ending.held ? Order::InSequence : Order::None;
    goal.wanted[m_tracks] = rowOf(ending.held.value_or(Train()));
    for (const End end : {End::Near, End::Far}) {
        const int places = m_yard.headshuntAt(end);
        goal.headshunts[end == End::Far ? 1 : 0] =
            places > 0 && ending.end.value_or(end) == end ? places : -1;
    }
    for (const Wagon wagon : ending.wagons()) {
        if (--goal.spare[m_kindOf[wagon - 'A']] < 0) {
            return;
        }
    }
    m_goals.push_back(goal);
}

Key Space::keyOf(const State& state) const
{
    Rows rows{};
    for (int i = 0; i <= m_tracks; ++i) {
        rows[i] = rowOf(i < m_tracks ? state.tracks[i] : state.held);
    }
    return keyOf(rows, state.end == End::Far);
}

int Space::stepsFrom(Key key, Steps& steps) const
{
    const Rows rows = rowsOf(key);
    const Row held = rows[m_tracks];
    const bool far = (key & farBit) != 0;
    const int headshunt = far ? m_yard.farHeadshunt : m_yard.nearHeadshunt;
    int written = 0;
    if (held.count == 0 && m_yard.farHeadshunt > 0) {
        steps[written++] = {key ^ farBit, runRound};
    }

    // What is listed after the track in hand, as a key holds it. The engine's wagons are not in it.
    Rows later{};
    std::array<std::uint64_t, maxTracks + 1> laterCounts{};
    for (int i = m_tracks - 1; i > 0; --i) {
        later[i - 1] = {rows[i].wagons | later[i].wagons << (4 * rows[i].count),
                        rows[i].count + later[i].count};
        laterCounts[i - 1] = (laterCounts[i] << 1 | 1) << rows[i].count;
    }
    Row earlier;
    std::uint64_t earlierCounts = 0;
    for (int i = 0; i < m_tracks; ++i) {
        const Track& track = m_yard.tracks[i];
        const Row row = rows[i];
        const bool turned = far && track.opens == Opens::Both;
        const Row train{(turned ? reversed(row.wagons, row.count) : row.wagons) |
                            held.wagons << (4 * row.count),
                        row.count + held.count};
        const int places = placesOf(train);
        const bool couples = track.opens != (far ? Opens::Near : Opens::Far) && train.count > 0 &&
                             (m_tankers >> kindAt(train.wagons, train.count - 1) & 1) == 0 &&
                             places >= track.shed;
        for (int kept = train.count, drawn = 0; couples && drawn <= headshunt; --kept) {
            if (kept != row.count && places - drawn <= track.places) {
                const std::uint64_t left = train.wagons & lowBits(4 * kept);
                const std::uint64_t rest =
                    later[i].wagons | train.wagons >> (4 * kept) << (4 * later[i].count);
                const std::uint64_t wagons =
                    (turned ? reversed(left, kept) : left) | rest << (4 * kept);
                const std::uint64_t counts = (laterCounts[i] << 1 | 1) << kept;
                steps[written++] = {packed(earlier.wagons | wagons << (4 * earlier.count),
                                           earlierCounts | counts << (earlier.count + i), far),
                                    {i + 1, row.count - kept}};
            }
            if (kept == 0) {
                break;
            }
            drawn += 1 + static_cast<int>(m_longs >> kindAt(train.wagons, kept - 1) & 1);
        }
        earlier = {earlier.wagons | row.wagons << (4 * earlier.count), earlier.count + row.count};
        earlierCounts |= std::uint64_t{1} << (earlier.count + i);
    }
    return written;
}

int Space::distanceGuess(Key key) const
{
    const Rows rows = rowsOf(key);
    int least = 1000;
    for (const Goal& goal : m_goals) {
        const bool isAtWrongEnd = goal.headshunts[(key & farBit) != 0 ? 1 : 0] < 0;
        least = std::min(least, distanceGuess(goal, rows) + (isAtWrongEnd ? 1 : 0));
    }
    return least;
}

int Space::distanceGuess(const Goal& goal, const Rows& rows) const
{
    int guess = 0;
    for (int i = 0; i <= m_tracks; ++i) {
        const Order order = goal.orders[i];
        if (order == Order::None) {
            continue;
        }
        const Row row = rows[i];
        const Row wanted = goal.wanted[i];
        int settled =
            std::min({std::countr_zero(row.wagons ^ wanted.wagons) / 4, row.count, wanted.count});
        if (order == Order::InAny) {
            Counts owed = countsOf(wanted.wagons, wanted.count);
            for (settled = 0; settled < row.count && owed[kindAt(row.wagons, settled)]-- > 0;) {
                ++settled;
            }
        }
        guess += 3 * (wanted.count - settled) + (row.count - settled);
    }
    return guess;
}

double Space::goalBound() const
{
    double bound = 0;
    for (const Goal& goal : m_goals) {
        bound += countOf(goal);
    }
    return bound;
}

double Space::countOf(const Goal& goal) const
{
    int spare = 0;
    for (const int count : goal.spare) {
        spare += count;
    }
    // By the number of spare wagons, the ways to share that many among the free tracks.
    std::array<double, maxWagons + 1> shares{};
    for (int count = 0; count <= (goal.orders[m_tracks] == Order::None ? spare : 0); ++count) {
        shares[count] =
            (count <= goal.headshunts[0] ? 1 : 0) + (count <= goal.headshunts[1] ? 1 : 0);
    }
    double bound = arrangements(goal.spare);
    for (int i = 0; i < m_tracks; ++i) {
        if (goal.orders[i] == Order::InAny) {
            bound *= arrangements(countsOf(goal.wanted[i].wagons, goal.wanted[i].count));
        }
        for (int count = spare; count > 0 && goal.orders[i] == Order::None; --count) {
            for (int here = 1; here <= std::min(count, m_yard.tracks[i].places); ++here) {
                shares[count] += shares[count - here];
            }
        }
    }
    return bound * shares[spare];
}

void Space::forEachGoal(const std::function<void(Key)>& visit) const
{
    for (const Goal& goal : m_goals) {
        Rows rows{};
        Counts spare = goal.spare;
        Counts owed = countsOf(goal.wanted[0].wagons, goal.wanted[0].count);
        fill(goal, rows, 0, spare, owed, visit);
    }
}

bool Space::fitsAfter(const Goal& goal, int index, const Counts& spare) const
{
    int room = goal.orders[m_tracks] == Order::None ? std::ranges::max(goal.headshunts) : 0;
    for (int i = index + 1; i < m_tracks; ++i) {
        room += goal.orders[i] == Order::None ? m_yard.tracks[i].places : 0;
    }
    for (int kind = 0; kind < m_kinds; ++kind) {
        room -= spare[kind] * placesOf({static_cast<std::uint64_t>(kind), 1});
    }
    return room >= 0;
}

// Goes on to the next row if this one may end here, and then tries each wagon that may come next.
void Space::fill(const Goal& goal, Rows& rows, int index, Counts& spare, Counts& owed,
                 const std::function<void(Key)>& visit) const
{
    const Row row = rows[index];
    const bool isHeld = index == m_tracks;
    const Order order = goal.orders[index];
    const bool mayEnd = row.count >= goal.wanted[index].count;
    if (isHeld && mayEnd && spare == Counts{}) {
        const bool isSafe =
            row.count == 0 || (m_tankers >> kindAt(row.wagons, row.count - 1) & 1) == 0;
        for (const int far : {0, 1}) {
            if (isSafe && placesOf(row) <= goal.headshunts[far]) {
                visit(keyOf(rows, far == 1));
            }
        }
    } else if (!isHeld && mayEnd && fitsAfter(goal, index, spare)) {
        Counts next = countsOf(goal.wanted[index + 1].wagons, goal.wanted[index + 1].count);
        fill(goal, rows, index + 1, spare, next, visit);
    }
    Counts& pool = order == Order::None ? spare : owed;
    for (int kind = 0; kind < m_kinds; ++kind) {
        rows[index] = {row.wagons | static_cast<std::uint64_t>(kind) << (4 * row.count),
                       row.count + 1};
        const bool isNext =
            order != Order::InSequence ||
            kindAt(goal.wanted[index].wagons, row.count) == static_cast<unsigned>(kind);
        if (pool[kind] > 0 && isNext &&
            (isHeld || placesOf(rows[index]) <= m_yard.tracks[index].places)) {
            --pool[kind];
            fill(goal, rows, index, spare, owed, visit);
            ++pool[kind];
        }
    }
    rows[index] = row;
}

Key Space::canonical(Key key) const
{
    if (m_twins.empty()) {
        return key;
    }
    Rows rows = rowsOf(key);
    bool isSorted = true;
    for (const auto& [i, j] : m_twins) {
        if (std::pair(rows[i].count, rows[i].wagons) > std::pair(rows[j].count, rows[j].wagons)) {
            std::swap(rows[i], rows[j]);
            isSorted = false;
        }
    }
    return isSorted ? key : keyOf(rows, (key & farBit) != 0);
}

Key Space::withTwinsExchanged(Key key, int pair) const
{
    Rows rows = rowsOf(key);
    std::swap(rows[m_twins[pair].first], rows[m_twins[pair].second]);
    return keyOf(rows, (key & farBit) != 0);
}

std::vector<int> Space::orderedKinds() const
{
    std::vector<int> ordered;
    for (const Row& row : m_goals.empty() ? Rows() : m_goals.back().wanted) {
        for (int i = 0; i < row.count; ++i) {
            if (const auto kind = static_cast<int>(kindAt(row.wagons, i));
                std::ranges::count(ordered, kind) == 0) {
                ordered.push_back(kind);
            }
        }
    }
    return ordered;
}

Space::Classes Space::classesBy(const std::array<int, 16>& labels) const
{
    const auto traitsOf = [&](int kind) {
        return std::tuple(labels[kind], m_longs >> kind & 1, m_tankers >> kind & 1);
    };
    Classes classes{};
    for (int kind = 0; kind < m_kinds; ++kind) {
        while (traitsOf(classes[kind]) != traitsOf(kind)) {
            ++classes[kind];
        }
    }
    return classes;
}

Space Space::merged(const Classes& classes) const
{
    Space coarse = *this;
    coarse.m_checksum = 0;
    for (int& kind : coarse.m_stock) {
        kind = classes[kind];
        coarse.m_checksum ^= static_cast<std::uint64_t>(kind);
    }
    std::ranges::sort(coarse.m_stock);
    for (std::uint8_t& kind : coarse.m_kindOf) {
        kind = static_cast<std::uint8_t>(classes[kind]);
    }
    for (Goal& goal : coarse.m_goals) {
        for (Row& row : goal.wanted) {
            const std::uint64_t wagons = std::exchange(row.wagons, 0);
            for (int i = 0; i < row.count; ++i) {
                row.wagons |= static_cast<std::uint64_t>(classes[kindAt(wagons, i)]) << (4 * i);
            }
        }
        const Counts spare = std::exchange(goal.spare, {});
        for (int kind = 0; kind < m_kinds; ++kind) {
            goal.spare[classes[kind]] += spare[kind];
        }
    }
    return coarse;
}

void Space::addLayouts(Rows& rows, int track, int left)
{
    if (track < m_tracks) {
        for (int count = 0; count <= std::min(left, m_yard.tracks[track].places); ++count) {
            rows[track].count = count;
            addLayouts(rows, track + 1, left - count);
        }
        return;
    }
    for (const End end : {End::Near, End::Far}) {
        if (const int places = m_yard.headshuntAt(end); places > 0 && left <= places) {
            m_layouts.push_back(layoutOf(keyOf(rows, end == End::Far)));
        }
    }
}

Space::Row Space::rowOf(const Train& train) const
{
    Row row;
    for (const Wagon wagon : train) {
        row.wagons |= std::uint64_t{m_kindOf[wagon - 'A']} << (4 * row.count++);
    }
    return row;
}

int Space::placesOf(Row row) const
{
    int places = row.count;
    for (int i = 0; m_longs != 0 && i < row.count; ++i) {
        places += static_cast<int>(m_longs >> kindAt(row.wagons, i) & 1);
    }
    return places;
}

Space::Rows Space::rowsOf(Key key) const
{
    std::uint64_t wagons = wagonsOf(key);
    // The extra bit is reached only if the last one was left out.
    std::uint64_t counts = (key >> wagonBits & lowBits(countBits)) | std::uint64_t{1} << countBits;
    Rows rows{};
    int left = m_wagons;
    for (int i = 0; i < m_tracks; ++i) {
        const int count = std::countr_zero(counts);
        rows[i] = {wagons & lowBits(4 * count), count};
        wagons >>= 4 * count;
        counts >>= count + 1;
        left -= count;
    }
    rows[m_tracks] = {wagons, left};
    return rows;
}

Key Space::keyOf(const Rows& rows, bool far) const
{
    std::uint64_t wagons = rows[m_tracks].wagons;
    std::uint64_t counts = 0;
    for (int i = m_tracks - 1; i >= 0; --i) {
        wagons = wagons << (4 * rows[i].count) | rows[i].wagons;
        counts = (counts << 1 | 1) << rows[i].count;
    }
    return packed(wagons, counts, far);
}

} // namespace goods::detail
