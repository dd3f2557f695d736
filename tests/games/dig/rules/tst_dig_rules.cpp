#include "games/dig/rules/code.h"
#include "games/dig/rules/digs.h"
#include "games/dig/rules/game.h"
#include "games/dig/rules/search.h"
#include "support/digs.h"
#include "support/rounds.h"

#include <QRect>
#include <QTest>

#include <set>

using namespace dig;

namespace {

// A flood fill of the test's own: the cells whose set has three or more.
std::set<int> doomedIn(const Board& board)
{
    std::set<int> doomed;
    for (int first = 0; first < board.cells(); ++first) {
        std::vector<int> set{first};
        for (std::size_t next = 0; next < set.size() && set.size() < 3; ++next) {
            const QPoint at(set[next] % board.side, set[next] / board.side);
            for (const QPoint step : {QPoint(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                const int cell = (at + step).y() * board.side + (at + step).x();
                if (QRect(0, 0, board.side, board.side).contains(at + step) &&
                    board.blocks[cell] == board.blocks[first] &&
                    std::count(set.begin(), set.end(), cell) == 0) {
                    set.push_back(cell);
                }
            }
        }
        if (set.size() >= 3) {
            doomed.insert(first);
        }
    }
    return doomed;
}

const char* faultOf(const Wave& wave, int number)
{
    const std::set<int> doomed = doomedIn(wave.before);
    const int side = wave.before.side;
    for (int column = 0; column < side; ++column) {
        int landing = side * (side - 1) + column;
        for (int cell = landing; cell >= 0; cell -= side) {
            if (wave.sets.vanishes(cell) != doomed.contains(cell)) {
                return "the wrong cells vanish";
            }
            if (doomed.contains(cell)) {
                continue;
            }
            const int block = wave.before.blocks[cell];
            if (wave.dropped.blocks[landing] != block || wave.refilled.blocks[landing] != block ||
                wave.falls[landing] != (landing - cell) / side) {
                return "the survivors lose their order";
            }
            landing -= side;
        }
        for (; landing >= 0; landing -= side) {
            if (wave.dropped.blocks[landing] != hole || wave.refilled.blocks[landing] == hole) {
                return "a hole is left";
            }
        }
    }
    return doomed.empty() || wave.score != std::ssize(doomed) * 10 * number ? "the score" : "";
}

// Sees four slides at random, and takes one that digs if it can.
bool casualPlayerWins(State state, core::Random& random)
{
    for (support::Rounds rounds; !isWon(state) && state.slidesLeft > 0; ++rounds) {
        std::vector<Slide> seen = goodSlides(state.board);
        random.shuffle(seen);
        seen.resize(std::min<std::size_t>(seen.size(), 4));
        const auto left = [&](Slide each) {
            return layersLeft(slide(state, each)->waves[0].relics);
        };
        const Slide best = *std::min_element(seen.begin(), seen.end(),
                                             [&](Slide a, Slide b) { return left(a) < left(b); });
        state = slide(state, best)->state;
    }
    return isWon(state);
}

} // namespace

class DigRulesTest : public QObject {
    Q_OBJECT

private slots:
    void tenThousandSlidesRemoveExactlyTheSets()
    {
        core::Random random(1);
        State state;
        for (int made = 0; made < 10'000;) {
            if (made % 100 == 0) {
                state.board = shuffled({leastSide + made % 3, leastKinds + made / 300 % 3}, random);
            }
            const int side = state.board.side;
            const Slide tried{random.below(2) == 0, random.below(side),
                              random.below(4 * side) - 2 * side};
            const auto outcome = slide(state, tried);
            Board board = slid(state.board, tried);
            QCOMPARE(!outcome, doomedIn(board).empty());
            if (!outcome) {
                continue;
            }
            int number = 0;
            for (const Wave& wave : outcome->waves) {
                QVERIFY(wave.before == board);
                QCOMPARE(faultOf(wave, ++number), "");
                board = wave.refilled;
            }
            state = outcome->state;
            QVERIFY(doomedIn(board).empty() && doomedIn(state.board).empty());
            QVERIFY(outcome->reshuffled || state.board == board);
            ++made;
        }
    }

    void aLineWrapsRoundAndSetsDoNot()
    {
        const State state = stateOf("11231 34562 56745 72317 45674");
        QVERIFY(!setsOf(state.board).anyVanishes());
        QVERIFY(slid(state.board, {true, 0, 1}) == stateOf("11123 34562 56745 72317 45674").board);
        QVERIFY(slid(state.board, {false, 4, -1}) ==
                stateOf("11232 34565 56747 72314 45671").board);
        QCOMPARE(movedIntoSet(state.board, {true, 0, 1}), std::pair(1, 2));
        QCOMPARE(slide(state, {true, 0, -1}).error(), Refusal::NoSet);
        QCOMPARE(slide(state, {true, 0, 5}).error(), Refusal::NoSet);
        QCOMPARE(slide(state, {true, 5, 1}).error(), Refusal::UnknownLine);
    }

    void setsTakeAnyShapeButNotCorners()
    {
        const Sets sets = setsOf(stateOf("11234 51625 34172 56341 72563").board);
        QCOMPARE(sets.sizes[sets.numbers[0]], 3);
        QCOMPARE(sets.numbers[6], sets.numbers[0]);
        QCOMPARE(sets.sizes[sets.numbers[12]], 1);
    }

    void aRemovedBlockTakesOneLayerAndASlideIsSpent()
    {
        State state = stateOf("11231 34562 56745 72317 45674");
        state.relics = {{0, 0, 2}, {24, 1, 1}};
        state.slidesLeft = 1;
        const Outcome outcome = *slide(state, {true, 0, 1});
        QVERIFY(outcome.waves[0].relics == (Relics{{0, 0, 1}, {24, 1, 1}}));
        QVERIFY(outcome.state.slidesLeft == 0 && !isLost(outcome.state) && !isWon(outcome.state));
        QCOMPARE(slide(outcome.state, goodSlides(outcome.state.board)[0])->state.slidesLeft, 0);

        state.relics = {{1, 0, 1}};
        const State lastSlide = slide(state, {true, 0, 1})->state;
        QVERIFY(isWon(lastSlide) && !isLost(lastSlide));
    }

    void newBlocksComeFromTheState()
    {
        State state = endless(4);
        const Slide first = goodSlides(state.board)[0];
        const State after = slide(state, first)->state;
        QVERIFY(slide(*readCode(codeOf(state)), first)->state == after);
        state.random.next();
        QVERIFY(slide(state, first)->state.board != after.board);
    }

    void aBoardStartsWithNoSetAndASlideToMake()
    {
        for (int seed = 0; seed < 1000; ++seed) {
            const Board board = endless(seed).board;
            QVERIFY(doomedIn(board).empty());
            QVERIFY(!doomedIn(slid(board, plainestSlide({board}))).empty());
        }
    }

    void aDeadEndIsReshuffled()
    {
        const auto [state, last] = slideIntoDeadEnd();
        const Outcome outcome = *slide(state, last);
        QVERIFY(outcome.reshuffled && isSound(outcome.state));
    }

    void everyDigIsWonWithThreeStarsByTheSearchsSlides()
    {
        std::set<int> kinds;
        for (int number = 1; number <= lastDig; ++number) {
            Position position = openingOf({numbered(number), number});
            QVERIFY(isSound(position.state));
            const Plan plan = search(position.state);
            QVERIFY(plan.wins);
            for (const Slide each : plan.slides) {
                QCOMPARE(starsFor(position), 0);
                position.state = slide(position.state, each)->state;
                ++position.moves;
            }
            QCOMPARE(starsFor(position), 3);
            for (const Relic& relic : position.state.relics) {
                kinds.insert(relic.kind);
            }
            QCOMPARE(std::ssize(kinds), number);
        }
    }

    void theDigsGrowHarder()
    {
        core::Random random(1);
        QList<int> wins(lastDig / 3);
        for (int game = 0; game < 20 * lastDig; ++game) {
            wins[game % lastDig / 3] +=
                casualPlayerWins(numbered(game % lastDig + 1), random) ? 1 : 0;
        }
        qInfo() << "wins in 60 games, for each three digs:" << wins;
        QVERIFY(std::adjacent_find(wins.begin(), wins.end(), std::less_equal<>()) == wins.end());
        QVERIFY(wins.first() > 54 && wins.last() > 0);
    }

    void theSearchLooksPastTheLimit()
    {
        State state = numbered(1);
        state.slidesLeft = 0;
        QVERIFY(search(state).wins);

        state = endless(1);
        const int best = slide(state, search(state).slides.at(0))->state.score;
        for (const Slide each : goodSlides(state.board)) {
            QVERIFY(slide(state, each)->state.score <= best);
        }
    }

    void starsFollowSlidesAndHelp()
    {
        Position position = openingOf({numbered(9), 9});
        QCOMPARE(position.state.slidesLeft, 25);
        position.state.relics = {{0, 0, 0}};
        for (const QPoint movesAndStars : {QPoint(21, 1), {20, 2}, {16, 2}, {15, 3}}) {
            position.moves = movesAndStars.x();
            QCOMPARE(starsFor(position), movesAndStars.y());
        }
        position.help = core::Help::More;
        QCOMPARE(starsFor(position), 1);
    }

    void aCodeHoldsThePuzzleAndCatchesSlips()
    {
        State state = numbered(lastDig);
        const std::string code = codeOf(state);
        QVERIFY(*readCode(QString::fromStdString(code).toLower().toStdString()) == state);
        for (std::size_t at = 3; at < code.size(); ++at) {
            std::string slip = code;
            slip[at] = slip[at] == '7' ? '8' : '7';
            QCOMPARE(readCode(slip).error(), core::CodeFault::Mistyped);
            QCOMPARE(readCode(code.substr(0, at)).error(), core::CodeFault::Mistyped);
        }
        state.relics.back().cell = 49;
        QVERIFY(!readCode(codeOf(state)));
        QVERIFY(!readCode(codeOf(stateOf("11123 34562 56745 72317 45674"))));
    }
};

QTEST_APPLESS_MAIN(DigRulesTest)
#include "tst_dig_rules.moc"
