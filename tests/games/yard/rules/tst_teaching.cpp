#include "core/days.h"
#include "games/yard/rules/lessons.h"
#include "games/yard/rules/records.h"
#include "games/yard/rules/review.h"
#include "games/yard/rules/solver.h"
#include "support/yards.h"

#include <QTest>
#include <deque>
#include <set>

using namespace yard;
using Kind = Reason::Kind;

namespace {

bool has(const Train& train, Wagon wagon)
{
    return std::ranges::count(train, wagon) > 0;
}

Wagon lowestOn(const State& state, Track track)
{
    const Train& train = wagonsOn(state, track);
    return train.empty() ? maxWagons + 1 : std::ranges::min(train);
}

bool isLastBay(const State& state, Track track)
{
    return track != arrival && std::ssize(wagonsOn(state, track)) + 1 == capacityOf(state, track);
}

// The position in which the line first parks that wagon on that track.
std::optional<State> whenParked(State state, std::span<const Move> line, Wagon wagon, Track track)
{
    for (const Move each : line) {
        if (wagonsOn(state, each.from).back() == wagon && each.to == track) {
            return state;
        }
        state = *move(state, each.from, each.to);
    }
    return std::nullopt;
}

// What each sentence claims, checked by the rules alone.
bool isTrue(const Reason& reason, const State& state, Move played, std::span<const Move> best)
{
    const auto& [kind, wagon, other, track] = reason;
    const Wagon moved = wagonsOn(state, played.from).back();
    const Wagon advised = wagonsOn(state, best[0].from).back();
    const Wagon due = dueWagon(state);
    const bool isEarly = wagon == advised && trackOf(state, due) != best[0].from;
    switch (kind) {
    case Kind::TakesBack:
        return wagon == moved && played.from == departure;
    case Kind::CouldLeave:
        return wagon == moved && !refusalOf(state, played.from, departure);
    case Kind::Buries:
        return wagon == moved && other < wagon && has(wagonsOn(state, played.to), other);
    case Kind::BuriesSooner:
        return wagon < other && other < moved && has(wagonsOn(state, played.to), wagon) &&
               other == lowestOn(state, best[0].to);
    case Kind::CouldWait:
        return wagon == moved && wagon != advised && trackOf(state, due) != played.from;
    case Kind::KeepsFree:
    case Kind::KeepsPlace:
        return whenParked(state, best, wagon, track) && wagon > other;
    case Kind::KeepsLastBay:
        return isLastBay(whenParked(state, best, wagon, track).value_or(State()), track);
    case Kind::MakesRoom: {
        const auto then = whenParked(state, best, other, best[0].from);
        return isEarly && then && (other > wagon || isLastBay(*then, best[0].from));
    }
    case Kind::GoesFirst: {
        const auto then = whenParked(state, best, other, best[0].to);
        return isEarly && then && other < wagon && has(wagonsOn(*then, best[0].to), wagon);
    }
    case Kind::ParksClear:
        return wagon == advised && lowestOn(state, best[0].to) > wagon &&
               trackOf(whenParked(state, best, wagon, departure).value_or(state), wagon) ==
                   best[0].to;
    case Kind::Digs:
        return wagon == advised && other == due && trackOf(state, due) == best[0].from;
    }
    return false;
}

bool usesIdea(Lesson lesson, const State& state, Move step)
{
    const Wagon wagon = wagonsOn(state, step.from).back();
    std::vector<Track> higher;
    bool hasEmpty = false;
    for (const Track track : tracksOf(state)) {
        if (track != departure && !refusalOf(state, step.from, track) &&
            lowestOn(state, track) > wagon) {
            wagonsOn(state, track).empty() ? void(hasEmpty = hasEmpty || track != arrival)
                                           : higher.push_back(track);
        }
    }
    std::ranges::sort(higher, {}, [&](Track track) { return lowestOn(state, track); });
    switch (lesson) {
    case Lesson::Higher:
        return std::ranges::count(higher, step.to) > 0;
    case Lesson::Nearest:
        return higher.size() > 1 && step.to == higher[0];
    case Lesson::KeepFree:
        return hasEmpty && !wagonsOn(state, step.to).empty();
    case Lesson::LastBay:
        return !higher.empty() && isLastBay(state, higher[0]) && step.to != higher[0];
    case Lesson::Arrival:
        return step.to == arrival;
    case Lesson::Early:
        return step.from != trackOf(state, dueWagon(state));
    }
    return false;
}

int fewestMovesWithout(const std::vector<Lesson>& ideas, const State& start)
{
    std::set<std::vector<Train>> seen;
    for (std::deque<State> open{start}; !open.empty(); open.pop_front()) {
        const State state = open.front();
        if (isSolved(state)) {
            return state.count;
        }
        for (const Move step : support::legalMoves(state)) {
            const State next = *move(state, step.from, step.to);
            const auto uses = [&](Lesson idea) { return usesIdea(idea, state, step); };
            if ((step.to == departure || std::ranges::none_of(ideas, uses)) &&
                seen.insert({next.arrival, next.sidings[0].wagons, next.sidings[1].wagons})
                    .second) {
                open.push_back(next);
            }
        }
    }
    return std::numeric_limits<int>::max();
}

} // namespace

class TeachingTest : public QObject {
    Q_OBJECT

private slots:
    void everyReasonIsTrueOfItsPosition()
    {
        core::Random random(17);
        std::set<Kind> kinds;
        std::set<Lesson> lessons;
        int mistakes = 0;
        int explained = 0;
        for (int round = 0; round < 600; ++round) {
            const Puzzle puzzle = deal(static_cast<std::uint64_t>(round), 1 + round % 9);
            const State state = support::wander(
                random,
                *moveAll(puzzle.yard,
                         std::span(puzzle.solution).first(random.below(puzzle.par() - 1))),
                round % 3);
            const std::vector<Move> best = solve(state).moves;
            if (const auto good = whyGood(state, best)) {
                QVERIFY(isTrue(*good, state, best[0], best));
                kinds.insert(good->kind);
            }
            for (const Move played : best.empty() ? best : support::legalMoves(state)) {
                std::vector<Move> worse = solve(*move(state, played.from, played.to)).moves;
                worse.insert(worse.begin(), played);
                if (worse.size() == best.size()) {
                    continue;
                }
                ++mistakes;
                if (const auto reason = whyWorse(state, worse, best)) {
                    QVERIFY2(isTrue(*reason, state, played, best), QByteArray::number(round));
                    ++explained;
                    kinds.insert(reason->kind);
                    lessons.insert(lessonFor(reason, best[0]).value_or(Lesson::Higher));
                }
            }
        }
        QCOMPARE(kinds.size(), 12U);
        QCOMPARE(std::ssize(lessons), lastLesson);
        qInfo() << explained << "of" << mistakes << "mistakes have a reason";
        QVERIFY(10 * explained > 8 * mistakes);
    }

    void theReviewHoldsBothLines()
    {
        const Puzzle puzzle = lessonSetup(Lesson::Higher).puzzle;
        const auto reviewed = review(puzzle, support::movesOf("A1 A2 A1"));
        const State state = support::after(puzzle.yard, "A1 A2");
        QVERIFY(support::solves(state, reviewed[2].best) &&
                support::solves(state, reviewed[2].worse));
        QVERIFY(whyWorse(state, reviewed[2].worse, reviewed[2].best) ==
                (Reason{Kind::Buries, 3, 2, siding(1)}));
    }

    void eachLessonsParNeedsItsIdeaAndNoLaterOne()
    {
        for (int number = 1; number <= lastLesson; ++number) {
            const auto lesson = static_cast<Lesson>(number);
            const Puzzle puzzle = lessonSetup(lesson).puzzle;
            QCOMPARE(support::fewestMoves(puzzle.yard), puzzle.par());
            QVERIFY2(fewestMovesWithout({lesson}, puzzle.yard) > puzzle.par(),
                     QByteArray::number(number));
            std::vector<Lesson> later{Lesson::LastBay, Lesson::Arrival, Lesson::Early};
            std::erase(later, lesson);
            QCOMPARE(fewestMovesWithout(later, puzzle.yard), puzzle.par());
        }
    }

    void aNewcomersYardNeverLooksSorted()
    {
        int passedOver = 0;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            const Train train = start(seedForNewcomer(seed), 1).arrival;
            QVERIFY(!std::ranges::is_sorted(train) && train != (Train{1, 2, 4, 3}));
            passedOver += std::ranges::is_sorted(start(seed, 1).arrival) ? 1 : 0;
        }
        QVERIFY(passedOver > 5);
    }

    void theRestIsSentOffOnlyWhenNothingIsInTheWay()
    {
        Position position = opening(lessonSetup(Lesson::Higher));
        for (const Move step : support::movesOf("A1 A2 A2")) {
            QVERIFY(!sentOff(position));
            position = *played(position, step);
        }
        const Position end = sentOff(position).value_or(position);
        QVERIFY(isSolved(end.yard) && end.help == core::Help::None);
        QCOMPARE(nameOf(end.step), "AD 1D 2D 2D");
        QVERIFY(!sentOff(end));
    }

    void aRunHasARankAndAWeakestLevel()
    {
        QCOMPARE((QList{rankFor(0), rankFor(5), rankFor(6), rankFor(35), rankFor(36)}),
                 (QList{0, 0, 1, 4, 5}));
        QCOMPARE(weakestLevel(advance({}, 7, 7)), 0);
        QCOMPARE(weakestLevel(advance(advance(advance({}, 10, 7), 14, 8), 11, 10)), 2);
    }

    void aLateDayMendsNoStreak()
    {
        const LevelResult atPar{3, 10, 10};
        const Records ours{.reached = {},
                           .levels = {},
                           .days = {{1, atPar}, {2, atPar}, {3, atPar}, {5, {3, 11, 10}}}};
        const Records caughtUp{
            .reached = {}, .levels = {}, .days = {{3, atPar}, {4, atPar}}, .late = {3, 4}};
        for (const Records& both : {merged(ours, caughtUp), merged(caughtUp, ours)}) {
            QVERIFY(both.late == std::set{4});
            QCOMPARE(core::streak(daysOf(both), 6), 1);
            QCOMPARE(core::bestStreak(daysOf(both)), 3);
            QCOMPARE(core::percentAtPar(daysOf(both)), 80);
            QCOMPARE(core::starsIn(daysOf(both)), 14);
        }
    }
};

QTEST_APPLESS_MAIN(TeachingTest)
#include "tst_teaching.moc"
