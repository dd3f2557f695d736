#include "games/yard/rules/daily.h"
#include "games/yard/rules/records.h"
#include "games/yard/rules/review.h"
#include "games/yard/rules/solvability.h"
#include "games/yard/rules/solver.h"
#include "support/yards.h"

#include <QTest>

using namespace yard;
using namespace support;

namespace {

constexpr int monday = 20'808; // 21 December 2026

Position openingOf(std::string_view code)
{
    return opening({.puzzle = puzzleFor(yardOf(code)), .level = 1});
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void dueWagonsLeaveWithTheMoveThatFreedThem()
    {
        const Position next = *played(openingOf("1:4,2,1,3"), {arrival, siding(1)}, true);
        QCOMPARE(nameOf(next.step), "A1 AD AD 1D AD");
        QCOMPARE(next.yard.count, 5);

        const Position back = *played(next, {departure, arrival}, true);
        QCOMPARE(nameOf(back.step), "DA");
    }

    void eachStepOfHelpCostsAStarAndOutlastsARestart()
    {
        Position start = openingOf("1:1");
        for (const auto& [help, stars] :
             {std::pair(core::Help::None, 3), {core::Help::OneMove, 2}, {core::Help::More, 1}}) {
            start.help = help;
            QCOMPARE(starsFor(resultOf(*played(restarted(start), {arrival, departure}))), stars);
        }
    }

    void theReviewPricesEachMoveAsBreadthFirstSearchDoes()
    {
        core::Random random(8);
        for (int round = 0; round < 12; ++round) {
            const Puzzle puzzle = deal(round, 1 + round % 2);
            std::vector<Move> moves;
            State state = puzzle.yard;
            for (int i = 0; i < 5; ++i) {
                const auto legal = legalMoves(state);
                moves.push_back(legal[random.below(static_cast<int>(legal.size()))]);
                state = *moveAll(puzzle.yard, moves);
            }
            const std::vector<Move> rest = solve(state).moves;
            moves.insert(moves.end(), rest.begin(), rest.end());

            state = puzzle.yard;
            int total = 0;
            for (const core::Verdict<Move>& verdict : review(puzzle, moves)) {
                const Move made = moves[state.count];
                const int before = fewestMoves(state).value_or(-1);
                QCOMPARE(verdict.better.has_value(), verdict.cost > 0);
                if (const auto better = verdict.better) {
                    QCOMPARE(fewestMoves(*move(state, better->from, better->to)), before - 1);
                }
                state = *move(state, made.from, made.to);
                QCOMPARE(verdict.cost, 1 + fewestMoves(state).value_or(-1) - before);
                total += verdict.cost.value_or(0);
            }
            QCOMPARE(total, std::ssize(moves) - puzzle.par());
        }
    }

    void theReviewDoesNotGuessPastItsBudget()
    {
        const auto verdicts = review(deal(1, 12), movesOf("A1 1A"), {.states = 0});
        QVERIFY(!verdicts[1].cost && !verdicts[1].better);
    }

    void theDailyYardIsFixedAndHardensThroughTheWeek()
    {
        for (int day = monday; day < monday + 6; ++day) {
            QVERIFY(dailyLevel(day) < dailyLevel(day + 1));
            QCOMPARE(dailyLevel(day), dailyLevel(day - 7 * 4000));
        }
        QCOMPARE(codeOf(dailySetup(monday).puzzle.yard), "3,2:2,4,6,3,5,1");
        QCOMPARE(codeOf(dailySetup(monday + 4).puzzle.yard), "3,3,3:4,3,1,9,11,10,5,8,6,2,12,7");
        QVERIFY(dailySetup(monday).puzzle.yard != dailySetup(monday + 7).puzzle.yard);
    }

    void aStreakLastsUntilAWholeDayIsMissed()
    {
        Records records;
        records.days = {{10, {}}, {12, {}}, {13, {}}};
        QCOMPARE(core::streak(daysOf(records), 13), 2);
        QCOMPARE(core::streak(daysOf(records), 14), 2);
        QCOMPARE(core::streak(daysOf(records), 15), 0);
    }

    void recordsKeepTheBestWhicheverWayTheyMerge()
    {
        const Records a{{1, 2}, {{1, {1, 7, 7, core::Help::More}}, {2, {2, 10, 9}}}, {}};
        const Records b{{5}, {{1, {1, 12, 6}}, {2, {2, 10, 8}}}, {{3, {4, 12, 12}}}};
        const Records both{{1, 2, 5}, {{1, {1, 12, 6}}, {2, {2, 10, 9}}}, {{3, {4, 12, 12}}}};
        QVERIFY(merged(a, b) == both);
        QVERIFY(merged(b, a) == both);
    }

    void shufflingReachesEverySolvableOrderAndNoOther()
    {
        std::set<Train> solvable;
        Train train{1, 2, 3, 4, 5};
        do {
            if (isSolvable(freshYard({2}, train))) {
                solvable.insert(train);
            }
        } while (std::next_permutation(train.begin(), train.end()));

        core::Random random(9);
        std::set<Train> drawn;
        for (int i = 0; i < 1500; ++i) {
            drawn.insert(solvableShuffle({2}, 5, random).arrival);
        }
        QVERIFY(drawn == solvable);
    }
};

QTEST_APPLESS_MAIN(GameTest)
#include "tst_game.moc"
