#include "games/goods/goods_mark.h"

#include "games/goods/goods_rails.h"
#include "games/goods/rules/gestures.h"

namespace {

QString nameOfLane(railway::Track track)
{
    return QChar::fromLatin1(track.name);
}

Marking causeOf(goods::Refusal refusal, const goods::Position& position, goods::Move move)
{
    using goods::Refusal;
    const goods::Yard& yard = position.puzzle->job.yard;
    const goods::State& state = position.state;
    const QString base = nameOfLane(GoodsRails::laneOf(state.end));
    const QString track = nameOfLane(GoodsRails::laneOf(move.track));
    const auto cut = [&](goods::Move made) {
        return GoodsRails::bitsOf(goods::cutOf(yard, position.numbers, made));
    };
    switch (refusal) {
    case Refusal::WrongEnd:
        return {.lane = nameOfLane(railway::clearLine), .refused = true};
    case Refusal::TooFewWagons:
    case Refusal::NotAlone:
        return {GoodsRails::bitsOf(position.numbers.held), base, 0, yard.headshuntAt(state.end),
                true};
    case Refusal::TankerByEngine:
        return {.wagons = cut({move.track, 1}), .refused = true};
    case Refusal::Shed:
        return {0, track, 0, yard.tracks[move.track - 1].shed, true};
    case Refusal::TrackFull:
        return {cut(move), track, 0, yard.tracks[move.track - 1].places, true};
    case Refusal::HeadshuntFull:
        return {cut(move), base, 0, yard.headshuntAt(state.end), true};
    case Refusal::UnknownTrack:
    case Refusal::NoFarEnd:
        break;
    }
    return {};
}

} // namespace

Marking Marking::of(const goods::Position& position, std::span<const goods::Move> moves)
{
    const goods::Yard& yard = position.puzzle->job.yard;
    goods::Position now = position;
    Marking marking;
    for (const goods::Move& move : moves) {
        if (const auto refusal = goods::refusalOf(yard, now.state, move)) {
            return causeOf(*refusal, now, move);
        }
        const bool leaves = move.taken < 0;
        marking = {GoodsRails::bitsOf(goods::cutOf(yard, now.numbers, move)),
                   nameOfLane(move.taken > 0 ? GoodsRails::laneOf(now.state.end)
                                             : GoodsRails::laneOf(move.track)),
                   goods::placesOf(leaves ? now.state.tracks[move.track - 1] : now.state.held),
                   goods::placesOf(goods::cutOf(yard, now.state, move))};
        if (!move.runsRound()) {
            marking.tapLane = QString::number(move.track);
            marking.tapBay = goods::bayOf(yard, now.state, move);
        }
        now = *goods::played(now, {&move, 1});
    }
    return marking;
}

void GoodsMark::show(const Marking& marking)
{
    if (marking != std::exchange(static_cast<Marking&>(*this), marking)) {
        emit changed();
    }
}
