#include "games/goods/rules/branch_line.h"
#include "games/goods/rules/daily.h"
#include "games/goods/rules/reason.h"
#include "support/jobs.h"

#include <QTest>
#include <set>

using namespace goods;
using Kind = Reason::Kind;

namespace {

// The wagons' numbers at each point of a line.
std::vector<State> filmOf(const Yard& yard, const State& state, std::span<const Move> line)
{
    std::vector<State> film{numbered(state)};
    for (const Move each : line) {
        film.push_back(shifted(yard, film.back(), each));
    }
    return film;
}

// Whether the wagon at that index of the track is still there at every later point.
bool stays(std::span<const State> film, int track, std::size_t index)
{
    return std::ranges::all_of(film, [&](const State& each) {
        return each.tracks[track - 1].size() > index &&
               each.tracks[track - 1][index] == film.front().tracks[track - 1][index];
    });
}

// How often a line takes the wagon with that letter on to the engine.
int fetchesOf(Wagon wagon, const Yard& yard, State state, std::span<const Move> line)
{
    int fetches = 0;
    for (const Move each : line) {
        const bool wasHeld = state.held.find(wagon) != Train::npos;
        state = shifted(yard, state, each);
        fetches += !wasHeld && state.held.find(wagon) != Train::npos ? 1 : 0;
    }
    return fetches;
}

bool isTrue(const Reason& reason, const Yard& yard, const State& state, std::span<const Move> worse,
            std::span<const Move> best)
{
    const int track = std::max(1, reason.track);
    const Train& before = state.tracks[track - 1];
    const Train after = shifted(yard, state, worse[0]).tracks[track - 1];
    const std::vector<State> good = filmOf(yard, state, best);
    const std::vector<State> bad = filmOf(yard, state, worse);
    const auto afterwards = std::span(bad).subspan(1);
    const std::size_t count = reason.wagons.size();
    switch (reason.kind) {
    case Kind::WereInPlace:
        return before.substr(after.size(), count) == reason.wagons &&
               stays(good, track, after.size() + count - 1);
    case Kind::LeavesBehind:
        return after.ends_with(reason.wagons) && !stays(afterwards, track, after.size() - count);
    case Kind::ShutsIn:
        return after.ends_with(reason.wagons) && before.find(reason.other) != Train::npos &&
               !stays(afterwards, track, before.rfind(reason.other));
    case Kind::DoesNotBelong:
        return after.ends_with(reason.wagons) && !stays(afterwards, track, after.size() - count);
    case Kind::TakenBack:
        return bad[2].tracks == bad[0].tracks && bad[2].held == bad[0].held;
    case Kind::TakesTooMany:
        return shifted(yard, state, worse[0]).held ==
               reason.wagons + shifted(yard, state, best[0]).held;
    case Kind::KeepsOn:
        return shifted(yard, state, best[0]).held ==
               reason.wagons + shifted(yard, state, worse[0]).held;
    case Kind::Rehandles:
        return fetchesOf(reason.wagons[0], yard, state, worse) == reason.moves &&
               fetchesOf(reason.wagons[0], yard, state, best) < reason.moves;
    case Kind::MoreTrips:
        return std::ranges::count(worse, reason.track, &Move::track) >
               std::ranges::count(best, reason.track, &Move::track);
    case Kind::Disturbs: {
        const auto settled = static_cast<std::size_t>(settledOn(yard.tracks[track - 1], before));
        return before.substr(0, settled).ends_with(reason.wagons) &&
               !stays(good, track, settled - count);
    }
    case Kind::Remains:
        return reason.moves == std::ssize(best);
    case Kind::Places: {
        const Train then = moveAll(yard, state, best.first(reason.moves))->tracks[track - 1];
        for (auto at = then.find(reason.wagons); at != Train::npos;
             at = then.find(reason.wagons, at + 1)) {
            if (stays(std::span(good).subspan(reason.moves), track, at + count - 1)) {
                return true;
            }
        }
    }
    }
    return false;
}

} // namespace

class GoodsTeachingTest : public QObject {
    Q_OBJECT

private slots:
    void everyReasonIsTrueOfItsPosition()
    {
        core::Random random(17);
        std::set<Kind> kinds;
        int mistakes = 0;
        int explained = 0;
        Solver solver;
        for (int round = 0; round < 240; ++round) {
            const Puzzle puzzle = line::puzzleOf(round / 30 * line::jobsAtAStop + round / 5 % 6);
            const Yard& yard = puzzle.job.yard;
            const State state =
                *moveAll(yard, puzzle.job.start,
                         std::span(puzzle.solution.moves).first(random.below(puzzle.par())));
            const std::vector<Move> best = solver.solve(yard, state).moves;
            const auto good = whyGood(yard, state, best);
            QVERIFY(!good || isTrue(*good, yard, state, best, best));
            const Reason idea = ideaOf(yard, state, best);
            QVERIFY(isTrue(idea, yard, state, best, best));
            kinds.insert(idea.kind);
            for (const Move played : legalMoves(yard, state)) {
                std::vector<Move> worse = solver.solve(yard, shifted(yard, state, played)).moves;
                worse.insert(worse.begin(), played);
                const auto reason =
                    worse.size() > best.size() ? whyWorse(yard, state, worse, best) : std::nullopt;
                mistakes += worse.size() > best.size() ? 1 : 0;
                if (reason) {
                    QVERIFY2(isTrue(*reason, yard, state, worse, best), QByteArray::number(round));
                    kinds.insert(reason->kind);
                    ++explained;
                }
            }
        }
        for (auto k : kinds) {
        }
        for (int job = 0; job < line::jobCount; ++job) {
            const Puzzle puzzle = line::puzzleOf(job);
            const auto& [yard, start] = puzzle.job;
            const Reason idea = ideaOf(yard, start, puzzle.solution.moves);
            QVERIFY(isTrue(idea, yard, start, puzzle.solution.moves, puzzle.solution.moves));
            kinds.insert(idea.kind);
        }
        QCOMPARE(kinds.size(), static_cast<std::size_t>(Kind::Remains) + 1);
        QCOMPARE(explained, mistakes);
    }

    void theDailyJobIsARealPuzzleAndPastDaysStay()
    {
        constexpr int christmas = 20812;
        constexpr int firstFull = 20818;
        std::set<std::string> codes;
        for (int day = firstFull; day < firstFull + 70; ++day) {
            const Puzzle puzzle = dailyJob(day);
            QCOMPARE(support::fewestMoves(puzzle.job.yard, puzzle.job.start), dailyPar(day));
            QVERIFY(puzzle.par() >= 9 && stockOf(puzzle.job.start).size() <= 7);
            for (std::size_t i = 0; i < puzzle.job.yard.tracks.size(); ++i) {
                QCOMPARE(settledOn(puzzle.job.yard.tracks[i], puzzle.job.start.tracks[i]), 0);
            }
            codes.insert(codeOf(puzzle.job));
        }
        QVERIFY(codes.size() > 64);
        QCOMPARE(QString::fromStdString(codeOf(dailyJob(christmas).job)), "G2/3:ABX=AB/3:DC=CD/2:");
        QCOMPARE(dailyJob(firstFull - 1).par(), 5);
        QCOMPARE(QString::fromStdString(codeOf(dailyJob(firstFull).job)), "G2/4:XD=ABCD/3:XA/2:CB");
    }
};

QTEST_APPLESS_MAIN(GoodsTeachingTest)
#include "tst_goods_teaching.moc"
