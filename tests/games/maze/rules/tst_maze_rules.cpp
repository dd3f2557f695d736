#include "games/maze/rules/catalogue.h"
#include "games/maze/rules/design.h"
#include "games/maze/rules/generator.h"
#include "games/maze/rules/hint.h"
#include "games/maze/rules/solver.h"
#include "support/mazes.h"

#include <QTest>

using namespace maze;
using support::arrowsOf;
using support::boardOf;
using support::classic;

namespace {

// Tries every placement of that many arrows, and knows only the rules.
std::uint64_t winsWith(const Board& board, int arrows, int from = 0)
{
    if (arrows == 0) {
        return wins(board, {}) ? 1 : 0;
    }
    std::uint64_t count = 0;
    for (int square = from; square < board.size(); ++square) {
        for (const Square direction : directions) {
            if (const auto next = place(board, {{square, direction}})) {
                count += winsWith(*next, arrows - 1, square + 1);
            }
        }
    }
    return count;
}

int fewestOf(const Solution& solution)
{
    return solution.arrows ? static_cast<int>(solution.arrows->size()) : -1;
}

// Does as the hints say, and gives the arrows that stand at the end.
Arrows follow(const Board& board, Arrows placed, core::Budget budget)
{
    std::optional<Arrows> plan = solve(board).arrows;
    for (int moves = 0; moves < 4 * maxLoose; ++moves) {
        const Hint hint = hintFor(board, placed, plan, budget);
        plan = hint.plan;
        if (hint.kind == Hint::Kind::Place) {
            placed.push_back(hint.arrow);
        } else if (hint.kind == Hint::Kind::TakeBack) {
            std::erase(placed, hint.arrow);
        } else {
            break;
        }
    }
    return placed;
}

} // namespace

class MazeRulesTest : public QObject {
    Q_OBJECT

private slots:
    void theClassicBoards_data()
    {
        QTest::addColumn<int>("fewest");
        QTest::addColumn<int>("solutions");
        QTest::addColumn<QByteArray>("one");
        QTest::addColumn<int>("steps");
        const auto add = [](const char* number, int fewest, int count, const char* one, int steps) {
            QTest::newRow(number) << fewest << count << QByteArray(one) << steps;
        };
        add("0", 4, 1, "1,1,R 1,3,R 1,4,L 4,3,U", 8);
        add("1", 5, 3, "1,4,D 2,5,L 5,4,U 2,2,D 5,2,U", 16);
        add("2", 9, 9, "6,5,L 6,4,L 6,3,R 2,4,L 2,2,L 2,1,R 1,2,L 8,1,L 8,0,R", 24);
        add("3", 4, 3, "2,2,L 1,3,D 5,3,L 5,6,L", 41);
        add("4", 0, 1, "", 68);
        add("5", 6, 138, "6,2,U 4,1,R 2,2,R 1,5,D 4,8,D 7,5,R", 53);
        add("6", 3, 1, "4,2,R 4,4,U 2,4,D", 81);
    }

    void theClassicBoards()
    {
        QFETCH(const int, fewest);
        QFETCH(const int, solutions);
        QFETCH(const QByteArray, one);
        QFETCH(const int, steps);
        const Board board = classic(QByteArray(QTest::currentDataTag()).toInt());
        const Ride ride = *run(board, arrowsOf(one.toStdString(), board));
        QCOMPARE(ride.fate, Fate::Won);
        QCOMPARE(ride.steps, steps);

        const Solution solution = solve(board, {standardStates}, Counting::Yes);
        QVERIFY(solution.proven);
        QCOMPARE(fewestOf(solution), fewest);
        QCOMPARE(solution.count.value_or(0), solutions);
        QVERIFY(wins(board, solution.arrows.value_or(Arrows{})));
    }

    void theJokeHolds()
    {
        std::array order = directions;
        int ways = 0;
        do {
            ways +=
                wins(classic(4), {{30, order[0]}, {32, order[1]}, {48, order[2]}, {50, order[3]}});
        } while (std::next_permutation(order.begin(), order.end()));
        QCOMPARE(ways, 24);
    }

    void aStepTurnsOpensAndWraps()
    {
        Ride ride = *setOff(boardOf("6,3,0, 5,10,7, 0,5,6"));
        ride = step(step(ride));
        QVERIFY(ride.board.squares[1] == Square::Down && ride.board.squares[2] == Square::OpenDoor);
        QCOMPARE(ride.at, 3);
        QCOMPARE(step(ride).fate, Fate::HitWall);
        QCOMPARE(step(step(ride)).steps, 3);
        QCOMPARE(run(boardOf("2,2,0, 9,6"), {})->fate, Fate::LeftBoard);
        QCOMPARE(throughEdge(ride.board, 3, Square::Left), 2);
        QVERIFY(!throughEdge(ride.board, 5, Square::Right) &&
                !throughEdge(ride.board, 4, Square::Left));
    }

    void refusals()
    {
        const Board board = boardOf("4,4,2,2,2, 8,0,3,6");
        QCOMPARE(run(board, {{1, Square::Right}}).error(), Refusal::NoArrowAtStart);
        QCOMPARE(place(board, {{4, Square::Right}}).error(), Refusal::OffBoard);
        QCOMPARE(place(board, {{2, Square::Right}}).error(), Refusal::NotEmpty);
        QCOMPARE(place(board, arrowsOf("0,0,R 0,0,R", board)).error(), Refusal::NotEmpty);
        QCOMPARE(place(board, {{0, Square::Up}}).error(), Refusal::NoneLeft);
    }

    void theSolverAgreesWithTryingEverything()
    {
        core::Random random(1);
        std::array<int, 5> seen{};
        for (int i = 0; i < 600; ++i) {
            const Board board = support::randomBoard(random, 1 + random.below(5), 3, 3);
            int fewest = 0;
            while (fewest <= 3 && winsWith(board, fewest) == 0) {
                ++fewest;
            }
            ++seen.at(fewest);
            const Solution solution = solve(board, {standardStates}, Counting::Yes);
            QVERIFY(solution.proven);
            QCOMPARE(fewestOf(solution), fewest > 3 ? -1 : fewest);
            QCOMPARE(solution.count.value_or(0), fewest > 3 ? 0 : winsWith(board, fewest));
        }
        QVERIFY(*std::min_element(seen.begin(), seen.end()) > 5);
    }

    void aSpentBudgetClaimsNothing()
    {
        const Solution none = solve(classic(5), {0});
        QVERIFY(!none.arrows && !none.proven);
        const std::atomic<bool> stop = true;
        QVERIFY(!solve(classic(5), {.stop = &stop}).proven);

        int unproven = 0;
        for (std::uint64_t states = 500; states < 20'000; states += 250) {
            const Solution some = solve(classic(5), {states});
            QVERIFY(some.states <= states && !some.isImpossible());
            QVERIFY(!some.proven || fewestOf(some) == 6);
            QVERIFY(!some.arrows || wins(classic(5), *some.arrows));
            unproven += some.arrows && !some.proven ? 1 : 0;
        }
        QVERIFY(unproven > 0);
    }

    void aHintBuildsOnTheArrowsOrNamesOne()
    {
        const auto hint = [](int number, const char* placed) {
            const Board board = classic(number);
            return hintFor(board, arrowsOf(placed, board), solve(board).arrows, {standardStates});
        };
        // These belong to another solution than the solver's first.
        const Hint onward = hint(5, "6,2,U 4,1,R 2,2,R 1,5,D 4,8,D");
        QCOMPARE(onward.kind, Hint::Kind::Place);
        QCOMPARE(onward.plan.value_or(Arrows{}).size(), 6U);
        const Hint back = hint(0, "1,1,R 3,1,L 4,3,U");
        QCOMPARE(back.kind, Hint::Kind::TakeBack);
        QCOMPARE(nameOf(back.arrow, 6), "3,1,L");
        QCOMPARE(hint(4, "").kind, Hint::Kind::Start);
        QCOMPARE(hintFor(boardOf("2,2,1,1, 8,6"), {}, {}, {}).kind, Hint::Kind::Impossible);
        QCOMPARE(hintFor(classic(5), {}, {}, {0}).kind, Hint::Kind::Unknown);
    }

    void followingHintsWins()
    {
        core::Random random(2);
        for (const Entry& entry : catalogue()) {
            const Board board = entry.board();
            QCOMPARE(static_cast<int>(follow(board, {}, {}).size()), fewestOf(solve(board)));
            for (const std::uint64_t states : {0, 300, 100'000, 100'000, 100'000}) {
                QVERIFY(wins(board, follow(board, support::randomArrows(random, board), {states})));
            }
        }
    }

    void eachLessonNeedsWhatItTeaches()
    {
        const auto solveWith = [](int lesson, int square, Square kind) {
            Board board = catalogue()[lesson].board();
            board.squares[square] = kind;
            return solve(board);
        };
        QVERIFY(solveWith(0, 10, Square::Empty).isImpossible());
        QCOMPARE(fewestOf(solveWith(1, 21, Square::LockedDoor)), 3);
        QCOMPARE(fewestOf(solveWith(1, 21, Square::OpenDoor)), 2);
        QVERIFY(solveWith(2, 11, Square::Wall).isImpossible());
    }

    void generatedBoardsNeedArrowsAndHardOnesHaveOneAnswer()
    {
        for (int grade = 1; grade <= lastGrade; ++grade) {
            for (int seed = 0; seed < (grade == lastGrade ? 5 : 100); ++seed) {
                const Board board = generate(seed, grade);
                const Solution solution = solve(board, {standardStates}, Counting::Yes);
                QVERIFY(!wins(board, {}) && wins(board, solution.arrows.value_or(Arrows{})));
                QVERIFY(solution.proven && fewestOf(solution) >= grade + 2);
                QVERIFY(grade < lastGrade || solution.count == 1U);
            }
        }
    }

    void resizingKeepsTheWallAndAStart()
    {
        QVERIFY(resized(walledBoard(4), 9, 9) == walledBoard(9));
        QVERIFY(resized(walledBoard(9), 3, 3) == walledBoard(3));
        core::Random random(3);
        Board board = classic(3);
        for (int i = 0; i < 500; ++i) {
            const int width = random.below(19);
            const int height = random.below(19);
            board = resized(withStart(board, random.below(board.size())), width, height);
            board = withLoose(board, directions[random.below(4)], random.below(24) - 1);
            QCOMPARE(board.width, std::clamp(width, 1, maxSide));
            QCOMPARE(board.height(), std::clamp(height, 1, maxSide));
            QVERIFY(boardOf(listOf(board)) == board);
        }
    }
};

QTEST_APPLESS_MAIN(MazeRulesTest)
#include "tst_maze_rules.moc"
