#include "games/goods/goods_rails.h"
#include "games/goods/photographs.h"
#include "games/goods/rules/gestures.h"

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
    if (const auto track = goods::madeUpAt(m_yard, m_state)) {
        bits |= bitsOf(m_numbers.held + goods::edits::wagonsOn(m_numbers, *track));
    }
    return bits;
}

void GoodsRails::dress(const Roster& roster, const Photographs& photographs)
{
    if (roster == std::exchange(m_roster, roster)) {
        return;
    }
    m_names = m_bodies = m_photos = {};
    m_colours.clear();
    for (char letter = 'A'; letter <= 'Z' && !roster.looks.isEmpty(); ++letter) {
        const WagonLook look = roster.looks.value(letter);
        const QByteArray jpeg = photographs.jpegOf(look.photo);
        m_names.append(look.name);
        m_bodies.append(look.body);
        m_colours.append(look.colour);
        m_photos.append(jpeg.isEmpty() ? QString()
                                       : QString("data:image/jpeg;base64," + jpeg.toBase64()));
    }
    emit dressed();
}

goods::edits::Spot GoodsRails::spotAt(const QString& lane, int bay) const
{
    using goods::edits::Spot;
    if (const int track = lane.toInt(); track >= 1 && track <= std::ssize(m_state.tracks)) {
        const goods::Train& train = m_state.tracks[track - 1];
        const int wagon = goods::wagonOnBay(train, bay);
        return {track, wagon < 0 ? static_cast<int>(train.size()) : wagon};
    }
    // A headshunt's bays count from the engine, and so against the list of its wagons.
    const int wagon =
        goods::wagonOnBay(goods::Train(m_state.held.rbegin(), m_state.held.rend()), bay);
    return lane == base() ? Spot{Spot::engine, static_cast<int>(m_state.held.size()) - 1 - wagon}
                          : Spot();
}

std::optional<goods::State> GoodsRails::carried(const QString& lane, int bay, const QString& toLane,
                                                int toBay) const
{
    using namespace goods::edits;
    const Spot from = spotAt(lane, bay);
    Spot to = spotAt(toLane, toBay);
    if (from.track == Spot::nowhere || from.index >= std::ssize(wagonsOn(m_state, from.track))) {
        return std::nullopt;
    }
    std::optional<goods::State> state = m_state;
    if (toLane == QChar::fromLatin1(laneOf(otherEnd(m_state.end)).name)) {
        state = movingEngine(m_yard, m_state, otherEnd(m_state.end));
        to = {Spot::engine, static_cast<int>(m_state.held.size())};
    }
    if (!state || to.track == Spot::nowhere) {
        return std::nullopt;
    }
    if (to.track == Spot::engine) {
        const goods::Train joined = state->held + wagonsOn(m_state, from.track)[from.index];
        const bool joins =
            from.track != to.track && goods::placesOf(joined) <= m_yard.headshuntAt(state->end);
        to.index = to.index == std::ssize(state->held) ? 0 : to.index + (joins ? 1 : 0);
    }
    return movingWagon(m_yard, *state, from, to);
}

QString GoodsRails::noRoom()
{
    return tr("That does not fit there. A tanker cannot stand next to the engine either");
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
    plan.view = m_keepsScenery ? 0 : plan.view;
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
