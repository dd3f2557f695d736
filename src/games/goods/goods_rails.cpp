#include "games/goods/goods_rails.h"

#include <iterator>

namespace {

std::vector<railway::Haul> haulsOf(goods::End end, std::span<const goods::Move> moves)
{
    std::vector<railway::Haul> hauls;
    for (const goods::Move move : moves) {
        const railway::Track base = GoodsRails::laneOf(end);
        const railway::Track track = GoodsRails::laneOf(move.track);
        if (move.runsRound()) {
            end = otherEnd(end);
            hauls.push_back({base, GoodsRails::laneOf(end), 0});
        } else {
            hauls.push_back(move.taken > 0 ? railway::Haul{track, base, move.taken}
                                           : railway::Haul{base, track, -move.taken});
        }
    }
    return hauls;
}

QString lettersOf(const goods::State& state, const goods::State& numbers)
{
    QString letters(std::ssize(goods::stockOf(state)), u' ');
    for (std::size_t track = 0; track <= state.tracks.size(); ++track) {
        const bool isHeld = track == state.tracks.size();
        const goods::Train& train = isHeld ? state.held : state.tracks[track];
        for (std::size_t i = 0; i < train.size(); ++i) {
            letters[(isHeld ? numbers.held : numbers.tracks[track])[i] - 1] =
                QChar::fromLatin1(train[i]);
        }
    }
    return letters;
}

} // namespace

GoodsRails::GoodsRails(QObject* parent) : RailModel(parent)
{
    for (int track = 1; track <= goods::maxTracks; ++track) {
        m_lanes.append(new GoodsLane(laneOf(track), this));
    }
    for (const railway::Track each :
         {railway::clearLine, railway::nearHeadshunt, railway::farHeadshunt}) {
        m_lanes.append(new GoodsLane(each, this));
    }
}

railway::Track GoodsRails::laneOf(goods::End end)
{
    return end == goods::End::Near ? railway::nearHeadshunt : railway::farHeadshunt;
}

int GoodsRails::bitsOf(std::string_view numbers)
{
    int bits = 0;
    for (const char number : numbers) {
        bits |= 1 << number;
    }
    return bits;
}

int GoodsRails::settled() const
{
    int bits = 0;
    for (std::size_t i = 0; i < m_yard.tracks.size(); ++i) {
        bits |= bitsOf(
            m_numbers.tracks[i].substr(0, goods::settledOn(m_yard.tracks[i], m_state.tracks[i])));
    }
    return bits;
}

railway::RailPlan GoodsRails::plan() const
{
    railway::RailPlan plan{.headshunt = m_yard.nearHeadshunt,
                           .closed = true,
                           .farPlaces = m_yard.farHeadshunt,
                           .place = static_cast<railway::Place>(m_stop)};
    for (const goods::Track& track : m_yard.tracks) {
        plan.lanes.push_back({laneOf(static_cast<int>(plan.lanes.size()) + 1), track.places,
                              static_cast<railway::Opens>(track.opens),
                              m_trade.depots[plan.lanes.size()], track.shed});
        plan.view = plan.view * 31 + track.places + 7 * track.wanted.size();
    }
    if (m_yard.farHeadshunt > 0) {
        plan.lanes.push_back({railway::clearLine, 0, railway::Opens::Both});
    }
    for (int i = 0; i < m_letters.size(); ++i) {
        plan.view = plan.view * 31 + m_letters[i].unicode();
        if (goods::isLong(m_letters[i].toLatin1())) {
            plan.longWagons.insert(i + 1);
        }
    }
    return plan;
}

railway::Lineup GoodsRails::lineup() const
{
    railway::Lineup lineup{.base = laneOf(m_state.end)};
    for (const GoodsLane* each : m_lanes) {
        lineup.lanes[each->track().name] = each->wagons();
    }
    return lineup;
}

void GoodsRails::show(const goods::Yard& yard, const goods::State& state,
                      const goods::State& numbers, std::span<const goods::Move> moves, int stop)
{
    const std::vector<railway::Haul> hauls = haulsOf(m_state.end, moves);
    const bool isElsewhere = stop != m_stop || yard != m_yard;
    if (isElsewhere) {
        m_stop = stop;
        m_trade = places::tradeAt(stop, yard);
    }
    m_yard = yard;
    m_state = state;
    m_numbers = numbers;
    const QString before = std::exchange(m_letters, lettersOf(state, numbers));
    for (GoodsLane* each : std::as_const(m_lanes)) {
        each->show(contentOf(each->track()));
    }
    if (isElsewhere || before != m_letters) {
        emit lettersChanged();
    }
    emit hauled(hauls);
    emit changed();
}

GoodsLane::Content GoodsRails::contentOf(railway::Track track) const
{
    if (track == railway::clearLine) {
        return {.shape = {m_yard.farHeadshunt}, .reachable = m_state.held.empty()};
    }
    if (track == laneOf(m_state.end)) {
        return {{m_yard.headshuntAt(m_state.end)},
                {m_state.held.rbegin(), m_state.held.rend()},
                {m_numbers.held.rbegin(), m_numbers.held.rend()},
                true};
    }
    if (track == laneOf(otherEnd(m_state.end))) {
        return {.shape = {m_yard.headshuntAt(otherEnd(m_state.end))}};
    }
    const auto index = static_cast<std::size_t>(track.name - '1');
    if (index >= m_yard.tracks.size()) {
        return {};
    }
    return {m_yard.tracks[index], m_state.tracks[index], m_numbers.tracks[index],
            goods::opensTo(m_yard.tracks[index], m_state.end)};
}
