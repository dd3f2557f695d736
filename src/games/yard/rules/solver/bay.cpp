#include "games/yard/rules/solver/bay.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <string>

namespace yard::solver {
namespace {

std::vector<Siding> storageOf(const State& state)
{
    std::vector<Siding> tracks{{wagonCount(state), state.arrival}};
    tracks.insert(tracks.end(), state.sidings.begin(), state.sidings.end());
    return tracks;
}

// Throws unless the bay can take them.
Wagons wagonsOf(const std::vector<Siding>& tracks, int most)
{
    Wagons all = 0;
    bool fits = tracks.size() <= maxTracks;
    for (const Siding& each : tracks) {
        if (std::ssize(each.wagons) > each.capacity) {
            throw std::invalid_argument("a track holds more than its capacity");
        }
        for (const Wagon wagon : each.wagons) {
            fits = fits && wagon >= 1 && wagon <= most;
            if (fits && (all & only(wagon)) != 0) {
                throw std::invalid_argument("a wagon appears twice");
            }
            all |= fits ? only(wagon) : 0;
        }
    }
    if (!fits) {
        throw std::invalid_argument("the solver takes up to 10 tracks, and wagons 1 to " +
                                    std::to_string(most));
    }
    if (all != 0 && std::popcount(all) != highestOf(all) - lowestOf(all) + 1) {
        throw std::invalid_argument("a wagon is missing");
    }
    return all;
}

} // namespace

Bay::Bay(const State& state) : Bay(storageOf(state)) {}

Bay::Bay(const std::vector<Siding>& tracks, int most)
{
    if (const Wagons all = wagonsOf(tracks, std::min(most, mostBlocks)); all != 0) {
        m_ends.due = lowestOf(all);
        m_last = highestOf(all);
    }
    for (const Siding& each : tracks) {
        const int index = m_tracks++;
        const Wagon buffer = bufferOf(index);
        m_capacity[index] = static_cast<std::uint8_t>(std::min(each.capacity, m_last - due() + 1));
        m_track[buffer] = static_cast<std::uint8_t>(index);
        m_ends.end[index] = static_cast<std::uint8_t>(buffer);
        ++m_ends.emptyTracks;
        m_ends.withRoom |= capacity(index) > 0 ? track(index) : Tracks{0};
        for (const Wagon wagon : each.wagons) {
            push(index, wagon);
        }
    }
    sendOff();
}

bool Bay::isSolvable() const
{
    const int places = std::accumulate(m_capacity.begin(), m_capacity.end(), 0);
    for (int index = 0; index < m_tracks; ++index) {
        Wagon wagon = end(index);
        for (int behindIt = height(index) - 1; behindIt >= 0; --behindIt, wagon = behind(wagon)) {
            if (m_last - wagon - behindIt > places - capacity(index)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace yard::solver
