#include "games/yard/rules/lessons.h"

#include "games/yard/rules/code.h"

#include <array>

namespace yard {

Setup lessonSetup(Lesson lesson)
{
    constexpr std::array<const char*, lastLesson> codes{"2,2:1,3,4,2",   "3,3:1,4,2,5,3",
                                                        "3,2:1,4,2,3",   "2,2:1,4,2,3,5",
                                                        "2,2:1,5,3,4,2", "3,3:1,4,6,3,5,2"};
    const int number = static_cast<int>(lesson);
    return {.puzzle = puzzleFor(*readCode(codes.at(number - 1))),
            .level = number,
            .mode = Mode::Lesson};
}

std::optional<Lesson> lessonFor(const std::optional<Reason>& reason, Move better)
{
    using Kind = Reason::Kind;
    if (reason && (reason->kind == Kind::MakesRoom || reason->kind == Kind::GoesFirst)) {
        return Lesson::Early;
    }
    if (better.to == arrival) {
        return Lesson::Arrival;
    }
    switch (reason ? reason->kind : Kind::Digs) {
    case Kind::Buries:
    case Kind::BuriesSooner:
        return Lesson::Higher;
    case Kind::KeepsPlace:
        return Lesson::Nearest;
    case Kind::KeepsFree:
        return Lesson::KeepFree;
    case Kind::KeepsLastBay:
        return Lesson::LastBay;
    default:
        return std::nullopt;
    }
}

} // namespace yard
