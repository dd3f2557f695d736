#include "games/goods/places.h"

#include <algorithm>
#include <array>

namespace places {
namespace {

struct Depot {
    const char* prop;
    // What it takes, the likeliest first.
    const char* cargoes;
};

constexpr Depot platform{"platform", "van sacks crates churns hay barrels"};
constexpr Depot stall{"stall", "crates barrels sacks hay van churns"};
constexpr Depot pen{"pen", "cattle hay sacks"};
constexpr Depot staithe{"staithe", "open coke stone"};
constexpr Depot timber{"timber", "logs crates barrels pipes"};
constexpr Depot tank{"tank", "pipes barrels coke"};
constexpr Depot dairy{"churn-stand", "churns crates van barrels"};
constexpr Depot crane{"crane", "crates barrels sacks stone pipes"};

// For a stop's first order, its second, and any more.
constexpr std::array<std::array<Depot, 3>, 8> depotsAt{{{platform, pen, stall},
                                                        {stall, pen, platform},
                                                        {staithe, timber, platform},
                                                        {timber, platform, pen},
                                                        {staithe, tank, platform},
                                                        {dairy, pen, platform},
                                                        {crane, platform, staithe},
                                                        {platform, staithe, timber}}};

} // namespace

Trade tradeAt(int stop, const goods::Yard& yard)
{
    Trade trade{{}, std::vector<std::string>(yard.tracks.size())};
    const QStringList anything =
        QString("van crates sacks barrels open logs pipes stone hay churns").split(u' ');
    std::size_t orders = 0;
    for (std::size_t i = 0; i < yard.tracks.size(); ++i) {
        const goods::Track& track = yard.tracks[i];
        if (track.wanted.empty()) {
            continue;
        }
        const Depot& usual =
            depotsAt.at(std::max(stop, 1) - 1).at(std::min<std::size_t>(orders++, 2));
        const auto wants = [&](auto test) {
            return std::any_of(track.wanted.begin(), track.wanted.end(), test);
        };
        // At the dairy a tanker carries milk.
        const Depot& depot = wants(goods::isTanker) ? (stop == 6 ? dairy : tank)
                             : wants(goods::isLong) ? timber
                                                    : usual;
        trade.depots[i] = track.opens == goods::Opens::Both ? "" : depot.prop;
        for (const goods::Wagon wagon : track.wanted) {
            const qsizetype rank = wagon - 'A';
            if (!goods::isLong(wagon) && !goods::isTanker(wagon) &&
                trade.cargoes.value(rank).isEmpty()) {
                QStringList free = QString(depot.cargoes).split(u' ') + anything;
                free.removeIf([&](const QString& each) { return trade.cargoes.contains(each); });
                trade.cargoes.resize(std::max(trade.cargoes.size(), rank + 1));
                trade.cargoes[rank] = free.value(0);
            }
        }
    }
    return trade;
}

audio::Sound ambienceAt(int stop)
{
    using audio::Sound;
    constexpr std::array sounds{Sound::Birds, Sound::TownBell, Sound::Winding, Sound::Saw,
                                Sound::Steam, Sound::Cattle,   Sound::Gulls,   Sound::Wind};
    return sounds.at(stop - 1);
}

} // namespace places
