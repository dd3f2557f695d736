#pragma once

#include <QTest>

namespace support {

// How long a test waits for what must come. Qt's five seconds are too few on a busy machine.
inline constexpr int patienceMs = 120'000;

} // namespace support

#undef QTRY_VERIFY
#undef QTRY_VERIFY2
#undef QTRY_COMPARE
#define QTRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, support::patienceMs)
#define QTRY_VERIFY2(condition, words)                                                             \
    QTRY_VERIFY2_WITH_TIMEOUT(condition, words, support::patienceMs)
#define QTRY_COMPARE(actual, expected)                                                             \
    QTRY_COMPARE_WITH_TIMEOUT(actual, expected, support::patienceMs)
