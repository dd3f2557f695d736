#pragma once

#include "games/goods/rules/code.h"
#include "games/goods/rules/inglenook.h"

namespace support {

// Fans of sidings that modellers build, with the longest siding first.
inline constexpr std::array largeShapes{
    "G4/6:/4:/4:", "G4/7:/4:/4:", "G4/7:/5:/5:", "G3/8:/3:/3:/3:", "G5/9:/5:/5:"};

// A shuffle of 10 to 12 different wagons on that shape, with an order that fills the first siding.
inline goods::Job largeJob(const std::string& shape, core::Random& random)
{
    std::vector<char> stock{'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J', 'K', 'N'};
    stock.resize(10 + random.below(3));
    random.shuffle(stock);
    goods::Job job = *goods::readCode(std::string(shape).insert(shape.find(':') + 1, "A=A"));
    goods::Track& longest = job.yard.tracks.front();
    longest.wanted.assign(stock.begin(), stock.begin() + longest.places);
    job.start.tracks.front().assign(stock.begin(), stock.end());
    job.start = goods::shuffled(job, random);
    return job;
}

} // namespace support
