#pragma once

#include <stdexcept>

namespace support {

// Fails a test whose loop would never end: `for (Rounds rounds; condition; ++rounds)`.
class Rounds {
public:
    explicit Rounds(int most = 10'000) : m_left(most) {}

    void operator++()
    {
        if (--m_left < 0) {
            throw std::runtime_error("the loop does not end");
        }
    }

private:
    int m_left;
};

} // namespace support
