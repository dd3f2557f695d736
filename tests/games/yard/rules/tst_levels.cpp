#include "games/yard/rules/rule_of_thumb.h"
#include "games/yard/rules/run.h"
#include "games/yard/rules/solver.h"
#include "support/rounds.h"
#include "support/yards.h"

#include <QTest>

using namespace yard;
using namespace support;

namespace {

// Every level is cleared at its target but the last, which takes `extra` more.
Run runAtTargets(int firstLevel, int extra)
{
    Run run{.seed = 5, .firstLevel = firstLevel};
    for (support::Rounds rounds; !isComplete(run); ++rounds) {
        const Puzzle puzzle = deal(run.seed, currentLevel(run));
        const int moves = puzzle.target() + (currentLevel(run) == lastLevel ? extra : 0);
        run = advance(run, moves, puzzle.par());
    }
    return run;
}

} // namespace

class LevelsTest : public QObject {
    Q_OBJECT

private slots:
    void theSameSeedGivesTheSameYard()
    {
        QVERIFY(start(77, 9) == start(77, 9));
        QVERIFY(start(77, 9) != start(78, 9));
    }

    void goldenDealsNeverChange()
    {
        const auto rows = table("golden-deals.tsv");
        QCOMPARE(rows.size(), 48U);
        for (const auto& row : rows) {
            const Puzzle puzzle = deal(std::stoull(row[0]), std::stoi(row[1]));
            QCOMPARE(codeOf(puzzle.yard), row[2]);
            QCOMPARE(puzzle.par(), std::stoi(row[3]));
        }
    }

    void everyDealFitsItsLevelAndCanBeSolved()
    {
        const std::vector<std::string> sidings{
            "2,2:", "2,2:", "3,2:",   "3,2:",   "3,3:",   "4,3:",
            "4,3:", "4,4:", "3,3,3:", "4,3,3:", "4,4,3:", "5,4,3:"};
        const std::vector<int> traps{0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4};
        for (int level = 1; level <= lastLevel; ++level) {
            for (std::uint64_t seed = 100; seed < 120; ++seed) {
                const Puzzle puzzle = deal(seed, level);
                QVERIFY(codeOf(puzzle.yard).starts_with(sidings[level - 1]));
                QCOMPARE(std::ssize(puzzle.yard.arrival), level + 3);
                QVERIFY(puzzle.proven && 2 * puzzle.par() >= 3 * (level + 3));
                QCOMPARE(puzzle.target(), puzzle.par() + 2);

                const auto thumb = ruleOfThumb(puzzle.yard).value_or(std::vector<Move>{});
                QVERIFY(std::ssize(thumb) - puzzle.par() >= traps[level - 1]);

                const State end = *moveAll(puzzle.yard, solve(puzzle.yard).moves);
                QCOMPARE(std::ssize(end.departure), level + 3);
                QCOMPARE(end.count, puzzle.par());
            }
        }
    }

    void thereAreNoOtherLevels()
    {
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, start(1, 0));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, start(1, 13));
    }

    void starsFollowParAndTarget()
    {
        QCOMPARE(starsFor({1, 10, 10}), 3);
        QCOMPARE(starsFor({1, 11, 10}), 2);
        QCOMPARE(starsFor({1, 12, 10}), 2);
        QCOMPARE(starsFor({1, 13, 10}), 1);
        QCOMPARE(starsFor({1, 10, 10, core::Help::More}), 1);
    }

    void clearingALevelAdvancesUpToTheLast()
    {
        Run run = advance({.seed = 1, .firstLevel = 11}, 30, 27);
        QCOMPARE(currentLevel(run), 12);
        QVERIFY(!isComplete(run));
        run = advance(run, 29, 29, core::Help::More);
        QVERIFY(isComplete(run));
        QVERIFY(advance(run, 1, 1) == run);

        const Report summary = report(run);
        QVERIFY(summary.levels ==
                (std::vector<LevelResult>{{11, 30, 27}, {12, 29, 29, core::Help::More}}));
        QCOMPARE(summary.cleared(), 2);
        QCOMPARE(summary.moves, 59);
        QCOMPARE(summary.targets, 60);
        QCOMPARE(summary.stars, 2);
    }

    void winsExactlyAtTheTargets()
    {
        const Report summary = report(runAtTargets(1, 0));
        QCOMPARE(summary.cleared(), 12);
        QCOMPARE(summary.moves, summary.targets);
        QVERIFY(summary.won);
        QVERIFY(report(runAtTargets(10, 0)).won);
    }

    void losesOneMoveOver()
    {
        const Report summary = report(runAtTargets(1, 1));
        QCOMPARE(summary.moves, summary.targets + 1);
        QVERIFY(!summary.won);
    }

    void losesWhenEndedEarly()
    {
        QVERIFY(!report(Run{}).won);
        QVERIFY(!report(advance(Run{}, 6, 6)).won);
    }
};

QTEST_APPLESS_MAIN(LevelsTest)
#include "tst_levels.moc"
