#include "games/goods/rules/game.h"
#include "games/goods/rules/solver/a_star.h"
#include "support/jobs.h"
#include "support/large_layouts.h"
#include "support/yards.h"

#include <QTest>

using namespace goods;
using namespace support;

class GoodsSolverTest : public QObject {
    Q_OBJECT

    // Par, or -1 for no solution; and -2 for an answer that is not proved or that the rules refuse.
    static int parOf(const Yard& yard, const State& state, const Solution& solution)
    {
        if (solution.solvable == false) {
            return -1;
        }
        const auto end = moveAll(yard, state, solution.moves);
        return solution.proven && end && isDone(yard, *end)
                   ? static_cast<int>(solution.moves.size())
                   : -2;
    }

private slots:
    void noBudgetLetsASearchPassItsMemory()
    {
        constexpr std::uint64_t mostHeld = 20'000;
        const Job job = jobOf("G5/9:AHBIEKCDF=GKDBIFJHE/5:GJN/5:");
        const Solution found = Solver(mostHeld).solve(job.yard, job.start, {2'000'000'000});
        QVERIFY(!found.proven && found.states < 12 * mostHeld);
        QCOMPARE(found.moves, solve(job.yard, job.start, {mostHeld}).moves);
    }

    void agreesWithTheKnownOptima()
    {
        auto rows = table("goods-optima.tsv");
        std::ranges::copy(table("goods-trains.tsv"), std::back_inserter(rows));
        QCOMPARE(rows.size(), 280);
        for (const auto& row : rows) {
            const Job job = jobOf(row[0]);
            QVERIFY2(parOf(job.yard, job.start, solve(job.yard, job.start)) == std::stoi(row[1]),
                     row[0].c_str());
        }
    }

    // The figures agree with the tables of Felip Sarroca and, on a sample, of Andrew Palm.
    void agreesWithTheKnownLayouts_data()
    {
        QTest::addColumn<int>("positions");
        QTest::addColumn<int>("starts");
        QTest::addColumn<int>("worst");
        QTest::addColumn<QString>("mean");
        QTest::newRow("G2/3:ABC=ABC/2:XX/2:") << 1320 << 360 << 12 << "7.4528";
        QTest::newRow("G3/5:ABCDE=ABCDE/3:XXX/3:") << 356'160 << 67'200 << 17 << "11.5416";
        QTest::newRow("G2/5:X=ALM/3:LX/3:AM") << 534 << 216 << 25 << "15.5556";
        QTest::newRow("G2+2/2:AB=AB/2o:/2f:CD=CD") << 912 << 144 << 22 << "12.4792";
        QTest::newRow(everyRule) << 66'720 << 11'280 << 39 << "25.8100";
    }

    void agreesWithTheKnownLayouts()
    {
        const Job job = jobOf(QTest::currentDataTag());
        const std::vector<State> positions = reachable(job);
        QTEST(static_cast<int>(positions.size()), "positions");
        Solver solver;
        int starts = 0;
        int worst = 0;
        double sum = 0;
        for (const State& state : positions) {
            if (state.held.empty() && state.end == End::Near) {
                const Solution solution = solver.solve(job.yard, state);
                QVERIFY(solution.proven);
                ++starts;
                worst = std::max(worst, static_cast<int>(solution.moves.size()));
                sum += static_cast<double>(solution.moves.size());
            }
        }
        QTEST(starts, "starts");
        QTEST(worst, "worst");
        QTEST(QString::number(sum / starts, 'f', 4), "mean");
    }

    void agreesWithAPlainSearchFromAnyPosition()
    {
        core::Random random(15);
        Solver kept;
        std::array<int, 2> outcomes{};
        for (int round = 0; round < 400; ++round) {
            const Job job = randomJob(random, 2 + round % 4);
            for (int position = 0; position < 3; ++position) {
                const State state = wander(random, job.yard, job.start, 7 * position);
                const int fewest = fewestMoves(job.yard, state).value_or(-1);
                QVERIFY2(parOf(job.yard, state, solve(job.yard, state)) == fewest,
                         codeOf(job).c_str());
                QVERIFY2(parOf(job.yard, state, kept.solve(job.yard, state)) == fewest,
                         codeOf(job).c_str());
                ++outcomes.at(fewest < 0 ? 0 : 1);
            }
        }
        QVERIFY(outcomes[0] > 200 && outcomes[1] > 200);
    }

    // The solver takes to a guide only in large yards, which no plain search could check.
    void aGuidedSearchAgreesWithAPlainOne()
    {
        using namespace goods::detail;
        core::Random random(29);
        std::array<int, 3> outcomes{};
        for (int round = 0; round < 400; ++round) {
            Job job = randomJob(random, 2 + round % 4);
            if (round % 3 == 0 && job.yard.tracks.size() < 4 &&
                job.yard.tracks.back().order == Order::None) {
                job.yard.tracks.push_back(job.yard.tracks.back());
                job.start.tracks.emplace_back();
            }
            const State state = wander(random, job.yard, job.start, 7);
            const int fewest = fewestMoves(job.yard, state).value_or(-1);
            const Space space(job.yard, stockOf(state));
            const Guide guide(space, 50U << (round % 7), {});
            const int bound = guide.bound(space.keyOf(state));
            QVERIFY2(fewest < 0 || bound <= fewest, codeOf(job).c_str());
            if (fewest != 0 && bound != Pattern::never) {
                Solution solution;
                proveByGuide(space, guide, space.keyOf(state), {}, solution);
                QVERIFY2(parOf(job.yard, state, solution) == fewest, codeOf(job).c_str());
                ++outcomes.at(fewest < 0 ? 0 : space.twinCount() > 0 ? 1 : 2);
            }
        }
        QVERIFY(std::ranges::min(outcomes) > 5);
    }

    void settlesTheLayoutsThatModellersBuild()
    {
        const Job stuck = jobOf("G3/8:NIKDFBCH=GKDEHNAC/3:EJG/3:A/3:");
        QCOMPARE(solve(stuck.yard, stuck.start).solvable, false);
        const Job deep = jobOf("G5/9:AHBIEKCDF=GKDBIFJHE/5:GJN/5:");
        QCOMPARE(parOf(deep.yard, deep.start, solve(deep.yard, deep.start)), 17);
    }

    // By Blackburn's theorem, every order can be met just if there are places enough.
    void agreesWithBlackburnOnWhatCanBeDone()
    {
        core::Random random(3);
        std::array<int, 2> outcomes{};
        for (int round = 0; round < 12; ++round) {
            const Job job = largeJob(largeShapes.at(round % 2), random);
            const Track& longest = job.yard.tracks.front();
            const int others =
                job.yard.nearHeadshunt - 1 + job.yard.tracks[1].places + job.yard.tracks[2].places;
            // With one wagon too many, the one at the buffer can never leave.
            const bool canBeDone = std::ssize(stockOf(job.start)) <= others ||
                                   job.start.tracks.front().starts_with(longest.wanted.front());
            QVERIFY2(solve(job.yard, job.start).solvable == canBeDone, codeOf(job).c_str());
            ++outcomes.at(canBeDone ? 1 : 0);
        }
        QVERIFY(outcomes[0] > 0 && outcomes[1] > 0);
    }

    // Too large to search out, so each starts a few moves from a position that is made its goal.
    void agreesAtTheLimits()
    {
        core::Random random(12);
        for (int round = 0; round < 40; ++round) {
            Job job = jobOf(round % 2 == 0 ? "G5+5/9:ABCDEF/2o:G/4f:HI/1:/3s2:JK/9o:N"
                                           : "G3/9:ABC/3:LD/2:/2:TE/4:FXG/2:XH");
            job.start = wander(random, job.yard, job.start, 30);
            const State goal = wander(random, job.yard, job.start, 3);
            for (std::size_t i = 0; i < job.yard.tracks.size(); ++i) {
                job.yard.tracks[i].order = static_cast<Order>(random.below(3));
                job.yard.tracks[i].wanted =
                    job.yard.tracks[i].order == Order::None ? "" : goal.tracks[i];
            }
            QCOMPARE(parOf(job.yard, job.start, solve(job.yard, job.start)),
                     fewestMoves(job.yard, job.start));
        }
    }

    void aSmallBudgetIsNeverWrong()
    {
        std::array<int, 2> shortOf{};
        Solver kept;
        for (const auto& row : table("goods-optima.tsv")) {
            const Job job = jobOf(row[0]);
            const int par = std::stoi(row[1]);
            for (const std::uint64_t states : {0, 40, 200, 1000}) {
                const Solution found = kept.solve(job.yard, job.start, {states});
                const bool isUnproved = found.solvable == true && !found.proven;
                if (isUnproved) {
                    QVERIFY(isDone(job.yard, *moveAll(job.yard, job.start, found.moves)));
                    QVERIFY(std::ssize(found.moves) >= par && found.atLeast <= par);
                } else if (found.solvable) {
                    QCOMPARE(parOf(job.yard, job.start, found), par);
                }
                shortOf[0] += found.solvable ? 0 : 1;
                shortOf[1] += isUnproved ? 1 : 0;
            }
        }
        QVERIFY(shortOf[0] > 100 && shortOf[1] > 0);
    }

    void aSearchCanBeStopped()
    {
        const std::atomic<bool> stop = true;
        const Job job = jobOf(hardestInglenook);
        const Solution stopped = solve(job.yard, job.start, {.stop = &stop});
        QVERIFY(!stopped.solvable && stopped.states < 100);
    }

    void theReviewsCostsAddUpToTheMovesOverPar()
    {
        core::Random random(4);
        const Job job = jobOf(everyRule);
        const Puzzle puzzle{job, {solve(job.yard, job.start).moves, true}};
        std::vector<Move> moves;
        State state = job.start;
        while (!isDone(job.yard, state)) {
            const std::vector<Move> legal = legalMoves(job.yard, state);
            moves.push_back(moves.size() % 6 == 2
                                ? legal[random.below(static_cast<int>(legal.size()))]
                                : solve(job.yard, state).moves.front());
            state = *move(job.yard, state, moves.back());
        }
        int lost = 0;
        for (const auto& [cost, better, best, worse] : review(puzzle, moves, {standardStates})) {
            QCOMPARE(better.has_value(), cost > 0);
            lost += cost.value_or(1000);
        }
        QVERIFY(lost > 0);
        QCOMPARE(lost, std::ssize(moves) - puzzle.par());
    }
};

QTEST_APPLESS_MAIN(GoodsSolverTest)
#include "tst_goods_solver.moc"
