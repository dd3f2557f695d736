#include "railway/plan.h"

namespace railway {

int Lineup::countOn(Track track) const
{
    const auto found = lanes.find(track.name);
    return found == lanes.end() ? 0 : static_cast<int>(found->second.size());
}

int Lineup::wagonCount() const
{
    int count = 0;
    for (const auto& [name, wagons] : lanes) {
        count += static_cast<int>(wagons.size());
    }
    return count;
}

Lineup Lineup::after(Haul haul) const
{
    Lineup next = *this;
    std::vector<int>& from = next.lanes[haul.from.name];
    const std::vector<int> cut(from.end() - haul.wagons, from.end());
    from.resize(from.size() - cut.size());
    std::vector<int>& to = next.lanes[haul.to.name];
    to.insert(to.end(), cut.begin(), cut.end());
    return next;
}

} // namespace railway
