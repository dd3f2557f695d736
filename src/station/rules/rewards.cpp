#include "station/rules/rewards.h"

#include <algorithm>

namespace station {

std::vector<Reward> rewards()
{
    std::vector<Reward> all;
    for (const Prop& prop : props()) {
        if (prop.stars > 0) {
            all.push_back({prop.stars, prop.lively, prop.art});
        }
    }
    std::sort(all.begin(), all.end(),
              [](const Reward& a, const Reward& b) { return a.stars < b.stars; });
    // All lamps light at once, and so on.
    all.erase(std::ranges::unique(all, {}, &Reward::art).begin(), all.end());
    return all;
}

std::optional<Reward> rewardAfter(int stars)
{
    const std::vector<Reward> all = rewards();
    const auto next = std::find_if(all.begin(), all.end(),
                                   [stars](const Reward& each) { return each.stars > stars; });
    return next == all.end() ? std::nullopt : std::optional(*next);
}

} // namespace station
