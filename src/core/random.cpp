#include "core/random.h"

#include <cassert>

namespace core {
namespace {

std::uint64_t mix(std::uint64_t value)
{
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

} // namespace

Random::Random(std::uint64_t seed, std::uint64_t stream) : m_state(seed ^ mix(stream)) {}

std::uint64_t Random::next()
{
    m_state += 0x9e3779b97f4a7c15U;
    return mix(m_state);
}

int Random::below(int limit)
{
    assert(limit > 0);
    const auto range = static_cast<std::uint64_t>(limit);
    // Values under 2^64 mod range would favour the low results.
    const std::uint64_t biased = (0 - range) % range;
    std::uint64_t value = next();
    while (value < biased) {
        value = next();
    }
    return static_cast<int>(value % range);
}

} // namespace core
