#include "games/yard/rules/rule_of_thumb.h"
#include "games/yard/rules/solvability.h"
#include "games/yard/rules/solver.h"
#include "games/yard/rules/solver/bounds.h"
#include "support/yards.h"

#include <QTest>

#include <numeric>
#include <thread>

using namespace yard;
using namespace support;

namespace {

constexpr std::string_view hardest = "9,8:3,7,16,11,1,8,20,19,6,12,10,15,17,9,18,14,2,13,5,4";

int length(const std::optional<std::vector<Move>>& moves)
{
    return moves ? static_cast<int>(moves->size()) : -1;
}

int relocationBoundPlusDepartures(const State& state)
{
    return solver::bestBound(solver::Bay(state)).relocations + wagonCount(state) - dueWagon(state) +
           1;
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithEveryReferenceOptimum()
    {
        const auto rows = table("optima.tsv");
        QCOMPARE(rows.size(), 200U);
        for (const auto& row : rows) {
            const State state = yardOf(row[0]);
            const Solution solution = solve(state);
            QCOMPARE(solution.solvable, row[1] != "none");
            QCOMPARE(isSolvable(state), solution.solvable);
            if (solution.solvable) {
                QVERIFY2(solution.proven && solves(state, solution.moves), row[0].c_str());
                QCOMPARE(length(solution.moves), std::stoi(row[1]));
                QCOMPARE(length(ruleOfThumb(state)), std::stoi(row[2]));
            }
        }
    }

    void provesEveryHardYardWithinItsBounds()
    {
        const auto rows = table("hard.tsv");
        QCOMPARE(rows.size(), 42U);
        for (const auto& row : rows) {
            const Solution solution = solve(yardOf(row[0]));
            QVERIFY2(solution.proven && solves(yardOf(row[0]), solution.moves), row[0].c_str());
            QVERIFY(length(solution.moves) >= std::stoi(row[1]));
            QVERIFY(length(solution.moves) <= std::stoi(row[2]));
        }
    }

    void equalsBreadthFirstSearchFromAnyPosition()
    {
        core::Random random(2);
        int unsolvable = 0;
        int beatsThumb = 0;
        for (int round = 0; round < 400; ++round) {
            const State fresh = randomYard(random, round % 40 == 0 ? 2 : 5 + random.below(2));
            const State state = wander(random, fresh, round % 2 == 0 ? 0 : random.below(20));
            const int fewest = fewestMoves(state).value_or(-1);
            const Solution solution = solve(state);
            QCOMPARE(isSolvable(state), fewest >= 0);
            QCOMPARE(solution.solvable, fewest >= 0);
            if (!solution.solvable) {
                ++unsolvable;
                continue;
            }
            QVERIFY(solution.proven && solves(state, solution.moves));
            QCOMPARE(length(solution.moves), fewest);
            QVERIFY(relocationBoundPlusDepartures(state) <= fewest);
            beatsThumb += length(ruleOfThumb(state)) > fewest ? 1 : 0;
        }
        QVERIFY2(unsolvable > 20 && beatsThumb > 5, "the sample must hold the hard cases");
    }

    // Too large for breadth-first search, but an exact distance must still agree with those of its
    // neighbours, and each of those comes from a search of its own.
    void distancesAgreeWithTheirNeighbours()
    {
        core::Random random(3);
        const auto rows = table("golden-deals.tsv");
        for (int round = 0; round < 150; ++round) {
            const State state =
                wander(random, yardOf(rows[round % rows.size()][2]), random.below(30));
            int nearest = INT_MAX;
            for (const auto [from, to] : legalMoves(state)) {
                nearest = std::min(nearest, length(solve(*move(state, from, to)).moves));
            }
            QCOMPARE(length(solve(state).moves), isSolved(state) ? 0 : nearest + 1);
        }
    }

    void emptySidingsOfUnequalSizeAreNotAlike()
    {
        QCOMPARE(length(solve(yardOf("2,3:1,5,2,3,4")).moves), 9);
    }

    // The last pass alone would take more than this budget.
    void aBeamSparesALongProofItsLastPass()
    {
        const State state = yardOf("7,6:15,6,16,9,18,11,20,1,3,17,14,12,10,13,19,7,5,8,2,4");
        const Solution solution = solve(state, {.states = 1'200'000});
        QVERIFY(solution.proven && solution.states < 1'200'000 && solves(state, solution.moves));
        QCOMPARE(length(solution.moves), 50);
    }

    void aSpentBudgetGivesTheBestFoundUnproven()
    {
        const State state = yardOf(hardest);
        for (const std::uint64_t states : {0U, 100U, 1'000'000U}) {
            const Solution solution = solve(state, {.states = states});
            QVERIFY(solution.solvable && !solution.proven);
            QCOMPARE(solution.states, states);
            QVERIFY(solves(state, solution.moves));
            QCOMPARE(length(solution.moves) < length(ruleOfThumb(state)), states > 100);
        }
    }

    void theStopFlagEndsARunningSearch()
    {
        std::atomic<bool> stop = false;
        std::atomic<std::uint64_t> spent = 0;
        Solution solution;
        std::thread worker(
            [&] { solution = solve(yardOf(hardest), {core::Budget::unlimited, &stop, &spent}); });
        for (const QDeadlineTimer patience(60'000); spent == 0 && !patience.hasExpired();) {
            std::this_thread::yield();
        }
        stop = true;
        worker.join();
        QVERIFY(spent > 0 && !solution.proven);
        QVERIFY(solves(yardOf(hardest), solution.moves));
    }

    void takesTenTracksAndFortyEightWagonsAndNoMore()
    {
        Train train(48);
        std::iota(train.rbegin(), train.rend(), 1);
        core::Random random(4);
        for (int swap = 0; swap < 5; ++swap) {
            std::swap(train[random.below(48)], train[swap * 9 + 1]);
        }
        const State largest = freshYard({12, 3, 30, 5, 7, 2, 9, 1, 4}, train);
        const Solution solution = solve(largest);
        QVERIFY(solution.proven && solves(largest, solution.moves));

        train.push_back(49);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, solve(freshYard({48}, train)));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, solve(freshYard(std::vector(10, 1), {1})));
    }
};

QTEST_APPLESS_MAIN(SolverTest)
#include "tst_solver.moc"
