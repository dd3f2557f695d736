#include "games/dig/rules/code.h"
#include "games/dig/rules/digs.h"
#include "games/dig/rules/level_set.h"
#include "games/dig/rules/proof.h"
#include "games/dig/tools/standards.h"
#include "games/maze/rules/code.h"
#include "games/maze/rules/hint.h"
#include "games/maze/rules/level_set.h"
#include "games/maze/rules/pack.h"
#include "games/maze/tools/standards.h"
#include "games/nodes/rules/code.h"
#include "games/nodes/rules/game.h"
#include "games/nodes/rules/level_set.h"
#include "games/nodes/rules/posts.h"
#include "games/nodes/tools/standards.h"
#include "support/digs.h"
#include "support/mazes.h"
#include "support/rounds.h"

#include <QTest>

#include <set>

namespace {

void addLevels(int last)
{
    QTest::addColumn<int>("level");
    for (int level = 1; level <= last; ++level) {
        QTest::addRow("%d", level) << level;
    }
}

// The plain searches below use nothing but the rules.

// The ways to win with exactly so many more arrows, on squares from `first` on.
int placements(const maze::Board& board, int arrows, int first = 0)
{
    if (arrows == 0) {
        return maze::wins(board, {}) ? 1 : 0;
    }
    int found = 0;
    for (int square = first; square < board.size(); ++square) {
        for (const maze::Square direction : maze::directions) {
            const auto laid = maze::place(board, {{square, direction}});
            found += laid ? placements(*laid, arrows - 1, square + 1) : 0;
        }
    }
    return found;
}

// The winning arrangements that have at most so many nodes, from `node` on, off their posts.
int arrangements(const nodes::Puzzle& puzzle, nodes::Points at, int moved, int node = 0)
{
    if (moved == 0 || node == std::ssize(at)) {
        return nodes::canStand(puzzle, at) && nodes::solves(puzzle, at) ? 1 : 0;
    }
    int found = 0;
    for (const nodes::Point post : puzzle.posts) {
        at[node] = post;
        found += arrangements(puzzle, at, post == puzzle.start[node] ? moved : moved - 1, node + 1);
    }
    return found;
}

bool winsWithin(const dig::State& state, int slides)
{
    return dig::isWon(state) ||
           (slides > 0 && std::ranges::any_of(dig::goodSlides(state.board), [&](dig::Slide each) {
                const auto outcome = dig::slide(state, each);
                return outcome && winsWithin(outcome->state, slides - 1);
            }));
}

dig::State queued(std::string_view blocks)
{
    dig::State state = stateOf(blocks);
    state.style = dig::Style::Queued;
    state.relics = {{24, 0, 7}};
    state.slidesLeft = 5;
    return state;
}

} // namespace

class LevelSetsTest : public QObject {
    Q_OBJECT

private slots:
    void theSetsAreWholeAndVaried()
    {
        QCOMPARE(maze::set::rows().size(), 48);
        QCOMPARE(nodes::set::rows().size(), 36);
        QCOMPARE(dig::set::rows().size(), 24);
        std::set<std::string> codes;
        for (const auto rows : {maze::set::rows(), nodes::set::rows(), dig::set::rows()}) {
            for (const core::LevelRow& row : rows) {
                QVERIFY(codes.insert(row.code).second);
            }
        }
        std::set<std::pair<int, int>> sizes;
        for (int level = 1; level <= maze::set::lastLevel; ++level) {
            sizes.insert({maze::set::levelOf(level).width, maze::set::levelOf(level).height()});
        }
        QVERIFY(sizes.size() >= 10);
    }

    void aMazeHasOneFewestPlacementAndNoNoise_data() { addLevels(maze::set::lastLevel); }

    void aMazeHasOneFewestPlacementAndNoNoise()
    {
        QFETCH(const int, level);
        const maze::Board board = maze::set::levelOf(level);
        const int par = maze::set::rows()[level - 1].par;
        const maze::Solution solution = maze::solve(board, {}, maze::Counting::Yes);
        QVERIFY(solution.proven && solution.count == 1U);
        const maze::Arrows arrows = solution.arrows.value_or(maze::Arrows());
        QCOMPARE(std::ssize(arrows), par);
        QVERIFY(maze::wins(board, arrows));
        for (int count = 0; count <= std::min(par, 3); ++count) {
            QCOMPARE(placements(board, count), count == par ? 1 : 0);
        }
        QVERIFY(standards::idleSquares(board).empty());
        QVERIFY(standards::unusedGaps(board, arrows).empty());

        const int group = (level - 1) / maze::set::groupSize;
        QCOMPARE(std::ranges::count(board.squares, maze::Square::LockedDoor) > 0, group % 2 == 1);
        int gaps = 0;
        for (int square = 0; square < board.size(); ++square) {
            gaps += maze::throughEdge(board, square, maze::Square::Right) ? 1 : 0;
        }
        QCOMPARE(gaps > 0, group >= 2);
        QVERIFY(board.contains(maze::ideaOf(board, arrows).square));
    }

    void theStandardsSeeNoise()
    {
        maze::Board board = maze::set::levelOf(1);
        board.squares[0] = maze::Square::LockedDoor;
        QCOMPARE(standards::idleSquares(board), std::vector{0});
        board = maze::set::levelOf(1);
        board.squares[board.width - 1] = board.squares[board.width] = maze::Square::Empty;
        QCOMPARE(standards::unusedGaps(board, maze::solve(board).arrows.value_or(maze::Arrows())),
                 std::vector{board.width - 1});
    }

    void aNodesLevelHasOneShortestSolution_data() { addLevels(nodes::set::lastLevel); }

    void aNodesLevelHasOneShortestSolution()
    {
        QFETCH(const int, level);
        const nodes::Puzzle puzzle = nodes::set::levelOf(level);
        const core::LevelRow& row = nodes::set::rows()[level - 1];
        QCOMPARE(nodes::codeOf(puzzle), row.code);
        QCOMPARE(nodes::parOf(puzzle), row.par);
        QCOMPARE(arrangements(puzzle, puzzle.start, row.par - 1), 0);
        QCOMPARE(arrangements(puzzle, puzzle.start, row.par), 1);

        nodes::Position position = nodes::openingOf({puzzle});
        for (const nodes::Move move : nodes::wayFrom(puzzle, puzzle.start)) {
            position = nodes::movedTo(position, *nodes::move(puzzle, position.nodes, move));
        }
        QCOMPARE(position.moves, row.par);
        QCOMPARE(nodes::starsFor(position), 3);
        QCOMPARE(standards::greedMakesPar(puzzle), level < 5);
        QVERIFY(standards::needsItsRules(puzzle));
        QVERIFY(nodes::lampsInLine(puzzle, puzzle.start).size() > 1);
        for (const nodes::Point lamp : puzzle.targets) {
            QVERIFY(nodes::isClearOf(lamp, puzzle.posts, nodes::nodeRadius + nodes::targetRadius));
        }

        const int group = (level - 1) / nodes::set::groupSize;
        QVERIFY(group == 3 || (puzzle.fixed != 0) == (group == 1));
        QVERIFY(group == 3 || puzzle.dark.empty() == (group != 2));
        QCOMPARE(puzzle.screens.empty(), group < 3);
    }

    void hintsWinNodesFromAnywhere()
    {
        core::Random random(1);
        for (int level = 1; level <= nodes::set::lastLevel; ++level) {
            const nodes::Puzzle puzzle = nodes::set::levelOf(level);
            nodes::Points at = puzzle.start;
            for (int tries = 0; tries < 20; ++tries) {
                const nodes::Point post =
                    puzzle.posts[random.below(static_cast<int>(puzzle.posts.size()))];
                const auto next =
                    nodes::move(puzzle, at, {random.below(static_cast<int>(at.size())), post});
                at = next ? *next : at;
            }
            for (support::Rounds rounds(20); !nodes::solves(puzzle, at); ++rounds) {
                at = *nodes::move(puzzle, at, nodes::wayFrom(puzzle, at).front());
            }
            QVERIFY(nodes::canStand(puzzle, at));
        }
    }

    void aScreenStopsTheBeamAndPostsHoldTheNodes()
    {
        const nodes::Puzzle puzzle{.start = {{40, 40}, {440, 40}, {440, 400}},
                                   .posts = {{40, 40}, {440, 40}, {440, 400}, {40, 400}},
                                   .fixed = 2,
                                   .screens = {{{240, 0}, {240, 80}}}};
        QVERIFY(nodes::isLit(puzzle, puzzle.start, {160, 40}));
        QVERIFY(!nodes::isLit(puzzle, puzzle.start, {320, 40}));
        QVERIFY(nodes::isLit(puzzle, puzzle.start, {440, 200}));
        QCOMPARE(nodes::move(puzzle, puzzle.start, {1, {40, 400}}).error(), nodes::Refusal::Fixed);
        QCOMPARE(nodes::move(puzzle, puzzle.start, {0, {80, 400}}).error(), nodes::Refusal::NoPost);
        QVERIFY(nodes::move(puzzle, puzzle.start, {0, {40, 400}}));
        QVERIFY(*nodes::move(puzzle, puzzle.start, {0, {440, 400}}) ==
                (nodes::Points{{440, 400}, {440, 40}, {40, 40}}));
        QCOMPARE(nodes::move(puzzle, puzzle.start, {0, {440, 40}}).error(), nodes::Refusal::Fixed);
    }

    void aDigHasItsPar_data() { addLevels(dig::set::lastLevel); }

    void aDigHasItsPar()
    {
        QFETCH(const int, level);
        const dig::Site site = dig::set::levelOf(level);
        const core::LevelRow& row = dig::set::rows()[level - 1];
        QCOMPARE(dig::codeOf(site), row.code);
        QVERIFY(row.par >= 3 && row.par <= 6);
        QCOMPARE(site.start.slidesLeft, row.par + 2);
        dig::Position position = dig::openingOf(site);
        for (const dig::Slide slide : site.solution) {
            position.state = dig::slide(position.state, slide)->state;
            ++position.moves;
        }
        QCOMPARE(position.moves, row.par);
        QCOMPARE(dig::starsFor(position), 3);

        const dig::Proof proof = dig::prove(site.start, {core::Budget::unlimited});
        QVERIFY(proof.complete);
        QCOMPARE(std::ssize(proof.slides), row.par);
        QVERIFY(!winsWithin(site.start, std::min(row.par - 1, 3)));
        QVERIFY(standards::needsItsRules(site));
        QVERIFY(!standards::wantsForesight(level) || standards::foresightWins(site.start));
        const std::vector<int> waves = standards::wavesOf(site);
        QVERIFY(level >= dig::set::chainLesson || std::ranges::max(waves) == 1);
        QVERIFY(level != dig::set::chainLesson || waves.front() == 2);
        QCOMPARE(std::ranges::max(dig::findsOf(site), {}, &dig::Relic::kind).kind, level - 1);
        QVERIFY((level > 1 && level < 5) ||
                standards::greedMakesPar(site.start, row.par) == (level == 1));

        const int group = (level - 1) / dig::set::groupSize;
        QCOMPARE(std::ranges::count(site.start.board.blocks, dig::rock) > 0, group % 2 == 1);
        QCOMPARE(site.start.clearsLines, group >= 2);
    }

    // The proof has a fast copy of the rules.
    void theProofAgreesWithThePlainSearch()
    {
        core::Random random(1);
        std::set<bool> answers;
        for (int round = 0; round < 96; ++round) {
            const dig::Site site = dig::set::levelOf(round % dig::set::lastLevel + 1);
            dig::State state = site.start;
            for (std::size_t made = 0; made + 2 < site.solution.size(); ++made) {
                const auto good = dig::goodSlides(state.board);
                const bool strays = made + 3 == site.solution.size() && random.below(2) == 0;
                state = dig::slide(state, strays ? good[random.below(static_cast<int>(good.size()))]
                                                 : site.solution[made])
                            ->state;
            }
            QCOMPARE(dig::prove(state, {}, 2).isLost(), !winsWithin(state, 2));
            answers.insert(dig::prove(state, {}, 2).isLost());
        }
        QCOMPARE(answers.size(), 2);
        QVERIFY(!dig::prove(dig::set::levelOf(24).start, {10}).isLost());
    }

    void blocksFallFromTheQueueAndThenAsRubble()
    {
        dig::State state = queued("11231 34562 56745 72317 45674");
        state.queues = {6, 2};
        const dig::Board board = dig::slide(state, {true, 0, 1})->state.board;
        QCOMPARE(std::vector(board.blocks.begin(), board.blocks.begin() + 3),
                 (std::vector<std::uint8_t>{6, 2, dig::rubble}));
    }

    void rockLocksItsLinesUntilASetTouchesIt()
    {
        const dig::State state = queued("11231 38562 56745 72317 45674");
        QCOMPARE(dig::slide(state, {true, 1, 1}).error(), dig::Refusal::Locked);
        QCOMPARE(dig::slide(state, {false, 1, 1}).error(), dig::Refusal::Locked);
        const dig::Board board = dig::slide(state, {true, 0, 1})->state.board;
        QCOMPARE(std::ranges::count(board.blocks, dig::rock), 0);
    }

    void fourInALineClearIt()
    {
        dig::State state = queued("11211 34562 56745 72317 45674");
        QVERIFY(!dig::slide(state, {true, 0, 2})->waves[0].sets.vanishes(4));
        state.clearsLines = true;
        QVERIFY(dig::slide(state, {true, 0, 2})->waves[0].sets.vanishes(4));
    }

    void overtimeCanBeLostAndBigSetsEarnSlides()
    {
        dig::State state = dig::overtime(1);
        QVERIFY(dig::readCode(dig::codeOf(state))->style == dig::Style::Overtime);
        const auto left = [&](dig::Slide each) {
            return dig::slide(state, each)->state.slidesLeft;
        };
        int earned = 0;
        int slides = 0;
        for (support::Rounds rounds; !dig::isLost(state); ++rounds, ++slides) {
            const dig::Outcome outcome =
                *dig::slide(state, std::ranges::max(dig::goodSlides(state.board), {}, left));
            for (const dig::Wave& wave : outcome.waves) {
                earned += wave.slidesEarned;
            }
            state = outcome.state;
        }
        QVERIFY(earned > 0);
        QCOMPARE(slides, dig::overtime(1).slidesLeft + earned);
    }

    void aLossIsProvedAtAnyLengthAndNamesItsRelic()
    {
        core::Random random(2);
        std::set<std::pair<bool, bool>> answers;
        for (int round = 0; round < 60; ++round) {
            dig::State state = dig::set::levelOf(round % 12 + 1).start;
            for (int made = 0; made < 7 && !dig::isWon(state) && dig::hasGoodSlide(state.board);
                 ++made) {
                const auto good = dig::goodSlides(state.board);
                state = dig::slide(state, good[random.below(static_cast<int>(good.size()))])->state;
            }
            if (dig::isWon(state)) {
                continue;
            }
            const dig::Proof proof = dig::prove(state);
            QCOMPARE(proof.isLost(), !winsWithin(state, dig::mostSlides));
            answers.insert({proof.isLost(), proof.beyondReach >= 0});
            if (proof.beyondReach >= 0) {
                std::erase_if(state.relics, [&](const dig::Relic& each) {
                    return each.cell != proof.beyondReach;
                });
                QVERIFY(state.relics.at(0).layers > 0 && !winsWithin(state, dig::mostSlides));
            }
        }
        QVERIFY(answers.contains({true, true}) && answers.contains({false, false}));
    }

    void aChangedCodeIsRefused()
    {
        const auto changed = [](std::string code, std::size_t at) {
            code[at] = code[at] == '7' ? '8' : '7';
            return code;
        };
        const std::string& dig = dig::set::rows().back().code;
        for (std::size_t at = 3; at < dig.size(); ++at) {
            QVERIFY(!dig::readSite(changed(dig, at)));
        }
        const std::string& nodes = nodes::set::rows().back().code;
        for (std::size_t at = 3; at < nodes.size(); ++at) {
            QVERIFY(!nodes::readCode(changed(nodes, at)));
        }
    }

    void listsOneAfterAnotherAreAPackWithTheirNames()
    {
        const maze::Pack pack{{support::classic(1), "Grüße – 迷路"},
                              {support::classic(2), ""},
                              {maze::set::levelOf(48), "1, 2 & 3"}};
        std::string text;
        for (const maze::NamedBoard& each : pack) {
            text += maze::listOf(each) + "\r\n";
            QVERIFY(*maze::readPack(maze::codeOf(each)) == maze::Pack{each});
        }
        QVERIFY(*maze::readPack(text) == pack);
        QCOMPARE(maze::readPack(" //\tLoop \t\n" + maze::listOf(pack[1]))->front().name, "Loop");
        QCOMPARE(maze::codeOf(pack[1]), maze::codeOf(pack[1].board));
        QCOMPARE(maze::readPack(text + "3*1, 3, 0, 8, 0, x").error().board, 4);

        text.clear();
        for (int count = 0; count < maze::mostInPack; ++count) {
            text += maze::listOf(pack[1]);
        }
        QCOMPARE(maze::readPack(text)->size(), maze::mostInPack);
        QCOMPARE(maze::readPack(text + text).error().error.cause,
                 maze::TextError::Cause::TooManyBoards);
    }
};

QTEST_APPLESS_MAIN(LevelSetsTest)
#include "tst_level_sets.moc"
