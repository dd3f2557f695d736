#include "games/yard/solver/bay.h"

#include <algorithm>

namespace yard::solver {

static_assert(maxWagons + maxTracks < (1U << Key::bitsPerWagon));
static_assert(maxWagons <= 2 * Key::wagonsPerWord);

Bay::Bay(const State& state) : m_due(dueWagon(state)), m_last(wagonCount(state))
{
    for (const Track track : tracksOf(state)) {
        if (track == departure) {
            continue;
        }
        const int index = m_tracks++;
        m_capacity[index] = static_cast<std::uint8_t>(std::min(capacityOf(state, track), m_last));
        const auto firstAlike =
            std::find(m_capacity.begin(), m_capacity.end(), m_capacity[index]) - m_capacity.begin();
        m_bufferSymbol[index] = static_cast<std::uint8_t>(maxWagons + 1 + firstAlike);
        for (const Wagon wagon : wagonsOn(state, track)) {
            push(index, wagon);
        }
    }
    sendOff();
}

void Bay::relocate(Relocation move)
{
    push(move.to, pop(move.from));
    if (height(move.from) > 0 && end(move.from) == m_due) {
        sendOff();
    }
}

void Bay::push(int track, Wagon wagon)
{
    toggleInKey(track, wagon);
    m_wagons[track][m_height[track]++] = static_cast<std::uint8_t>(wagon);
}

Wagon Bay::pop(int track)
{
    const Wagon wagon = m_wagons[track][--m_height[track]];
    toggleInKey(track, wagon);
    return wagon;
}

void Bay::toggleInKey(int track, Wagon wagon)
{
    const std::uint64_t behind = height(track) > 0 ? end(track) : m_bufferSymbol[track];
    const auto index = static_cast<unsigned>(wagon - 1);
    m_key.words[index / Key::wagonsPerWord] ^= behind
                                               << (index % Key::wagonsPerWord * Key::bitsPerWagon);
}

void Bay::sendOff()
{
    for (int track = 0; track < m_tracks;) {
        if (height(track) > 0 && end(track) == m_due) {
            pop(track);
            ++m_due;
            track = 0;
        } else {
            ++track;
        }
    }
}

} // namespace yard::solver
