#include "games/dig/dig_saves.h"
#include "games/dig/rules/code.h"
#include "games/nodes/nodes_saves.h"
#include "games/nodes/rules/levels.h"
#include "support/help.h"
#include "support/household.h"
#include "support/mazes.h"
#include "support/puzzle_rig.h"
#include "support/rounds.h"

namespace {

void drag(DigModel& model, dig::Slide slide)
{
    model.pick(dig::cellOn(model.state().board, slide, 0));
    model.carry(slide.isRow, slide.by);
    model.drop(0);
    model.show()->finish();
}

// The slide that takes off least earth.
dig::Slide idlest(const dig::State& state)
{
    return std::ranges::max(dig::goodSlides(state.board), {}, [&](dig::Slide each) {
        return dig::layersLeft(dig::slide(state, each)->state.relics);
    });
}

void win(DigModel& model)
{
    for (const dig::Slide slide : model.position().puzzle->solution) {
        drag(model, slide);
    }
}

void win(NodesModel& model)
{
    for (const auto [node, to] : nodes::wayFrom(model.puzzle(), model.position().nodes)) {
        model.carry(node, {to.x, to.y});
        model.drop(node);
    }
}

void ride(MazeGame& game, const maze::Arrows& arrows)
{
    game.run()->close();
    game.maze()->session().restart();
    for (const auto [square, direction] : arrows) {
        game.maze()->place(square, static_cast<int>(direction));
    }
    game.run()->start();
    game.run()->seek(game.run()->length());
}

void win(MazeGame& game)
{
    QVERIFY(QTest::qWaitFor([&] { return !game.maze()->session().isPreparing(); }, 60'000));
    ride(game, game.maze()->puzzle().solution.arrows.value_or(maze::Arrows()));
}

template <typename Model>
void playThrough(Model& model, const LevelSet& set)
{
    const QSignalSpy pages(&model, &GameModel::pageWanted);
    model.enter();
    QVERIFY(set.isOpen(3) && !set.isOpen(4));
    for (int level = 1; level <= set.count(); ++level) {
        QCOMPARE(pages.size(), 0);
        win(model);
        QCOMPARE(set.current(), level);
        QCOMPARE(model.status().stars, 3);
        QVERIFY2(set.bestOf(level) == set.parOf(level) && model.bestCode().contains(" SM-"),
                 QByteArray::number(level));
        QCOMPARE(model.status().nextText, level < set.count() ? "Next level" : "Finish");
        model.proceed();
    }
    QCOMPARE(pages.value(0).value(0), "ending");
    QCOMPARE(model.ledger().total(), 3 * set.count());
}

} // namespace

class FixedLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void eachSetIsPlayedToItsEndingAndKept()
    {
        const QTemporaryDir home;
        {
            const Household house(home);
            playThrough(*house.games->maze(), *house.games->maze()->levelSet());
            playThrough(*house.games->nodes(), *house.games->nodes()->levelSet());
            playThrough(*house.games->dig(), *house.games->dig()->levelSet());
        }
        const Household house(home);
        QCOMPARE(house.games->maze()->ledger().total(), 144);
        QCOMPARE(house.games->nodes()->ledger().total(), 108);
        QCOMPARE(house.games->dig()->ledger().total(), 72);
        house.games->dig()->enter();
        QCOMPARE(house.games->dig()->levelSet()->current(), 24);
        QVERIFY(house.games->dig()->isDecided());
    }

    void aNodesHintShowsALineBeforeAMove()
    {
        const QTemporaryDir home;
        const Household house(home);
        NodesModel& model = *house.games->nodes();
        model.openSetLevel(5);
        model.askHint();
        QVERIFY(model.lineStart() != model.lineEnd());
        QCOMPARE(model.hintNode(), -1);
        model.askHint();
        QVERIFY(model.hintNode() >= 0);
        win(model);
        QCOMPARE(model.standing().stars, 2);
    }

    void aNodeSnapsToAPostAndAFixedOneStays()
    {
        const QTemporaryDir home;
        const Household house(home);
        NodesModel& model = *house.games->nodes();
        model.openSetLevel(10);
        const int fixed = std::countr_zero(model.puzzle().fixed);
        model.pick(fixed);
        QCOMPARE(model.picked(), -1);
        QVERIFY(model.status().refusal.endsWith("is fixed to its post"));
        const int loose = std::countr_one(model.puzzle().fixed);
        const QPoint start = model.placeOf(loose);
        for (const nodes::Point lamp : model.puzzle().targets) {
            model.carry(loose, {lamp.x, lamp.y});
            model.drop(loose);
            QVERIFY(nodes::canStand(model.puzzle(), model.position().nodes));
            QVERIFY(model.standing().moves <= 2);
            model.carry(loose, start);
            model.drop(loose);
        }
        QCOMPARE(model.standing().moves, 0);
    }

    void aDigHintShowsTheAimBeforeTheSlide()
    {
        const QTemporaryDir home;
        const Household house(home);
        DigModel& model = *house.games->dig();
        model.openSetLevel(5);
        model.askHint();
        QVERIFY(model.status().message.startsWith("The next slide"));
        QCOMPARE(model.hintFrom(), -1);
        for (support::Rounds rounds; !model.isDecided(); ++rounds) {
            model.askHint();
            model.proceed();
        }
        QCOMPARE(model.standing().moves, model.levelSet()->parOf(5));
        QCOMPARE(model.standing().stars, 1);
    }

    void aDigThatIsProvedLostSaysWhyAndOffersTheUndoThatSavesIt()
    {
        const QTemporaryDir home;
        const Household house(home);
        DigModel& model = *house.games->dig();
        model.openSetLevel(6);
        for (support::Rounds rounds; !dig::prove(model.state()).isLost(); ++rounds) {
            drag(model, idlest(model.state()));
        }
        const int lostAt = model.standing().moves;
        if (dig::hasGoodSlide(model.state().board)) {
            drag(model, idlest(model.state()));
        }
        QTRY_VERIFY_WITH_TIMEOUT(model.status().canGoBack, support::patienceMs);
        QVERIFY(!model.status().over && model.status().refusal.startsWith("This dig is lost: "));
        model.goBackToPar();
        QCOMPARE(model.standing().moves, lostAt - 1);
        QVERIFY(!helpedIn(model.standing()) && model.status().refusal.isEmpty());
    }

    void aDigGoesOnPastItsLimitForOneStar()
    {
        const QTemporaryDir home;
        const Household house(home);
        DigModel& model = *house.games->dig();
        model.openSetLevel(3);
        core::Random random(1);
        for (support::Rounds rounds; model.state().slidesLeft > 0 || model.isDecided() ||
                                     dig::prove(model.state()).isLost();
             ++rounds) {
            const auto good = dig::goodSlides(model.state().board);
            good.empty() || model.isDecided() || model.state().slidesLeft == 0
                ? model.restart()
                : drag(model, good[random.below(static_cast<int>(good.size()))]);
        }
        QVERIFY(model.status().message.startsWith("Two stars are out of reach"));
        for (const dig::Slide slide : dig::prove(model.state()).slides) {
            drag(model, slide);
        }
        QVERIFY(model.standing().moves > model.par() + 2 && model.standing().stars == 1);
    }

    void aGameFromAWayThatIsNotOnOfferCanBeFinished()
    {
        const QTemporaryDir home;
        copyFirstSaves(home);
        Household house(home);
        const nodes::Position classic = *nodes::Rules::played(
            nodes::openingOf({nodes::deal(1, 20, nodes::classicSize), 1, 20}), {0, {18, 18}});
        nodes_saves::games().save(house.saves, "nodes-classic", nodes::Game(classic), true);
        house.saves.flush();
        MazeGame& maze = *house.games->maze();
        maze.library()->open("edges");
        house.wait();
        maze.maze()->tap(maze.maze()->puzzle().board.start);
        for (const char* name : {"arrow-maze", "nodes", "dig-site"}) {
            GameModel& game = *house.games->modelOf(name);
            game.levelSet()->open(1);
            house.wait();
            QVERIFY2(game.hasLeftOver(), name);
            game.openLeftOver();
            QVERIFY2(game.levelSet()->current() == 0 && game.standing().moves == 1, name);
        }
        QCOMPARE(house.games->nodes()->number(), 20);
        QCOMPARE(house.games->dig()->number(), 2);
    }

    void aDigThatWasReplacedStillOpensAndEarnsItsStars()
    {
        const QTemporaryDir home;
        Household house(home);
        dig::Site former =
            *dig::readSite("DQ-BJK8S0H8MSJ691M28TJ8GGT0A482T4H93CJ5K456WMVKPQ626S945E");
        former.number = 5;
        dig_saves::games().save(house.saves, "dig-set", dig::Game(dig::openingOf(former)), true);
        house.saves.flush();
        DigModel& model = *house.games->dig();
        model.enter();
        QVERIFY(model.state() == former.start);
        win(model);
        QCOMPARE(model.levelSet()->starsOf(5), 3);
    }

    void aNodeThatIsDroppedOnAnotherChangesPlacesWithIt()
    {
        const QTemporaryDir home;
        const Household house(home);
        NodesModel& model = *house.games->nodes();
        for (const bool onPosts : {false, true}) {
            onPosts ? model.openSetLevel(5) : model.launch(1, 2);
            const QPoint first = model.placeOf(0);
            const QPoint second = model.placeOf(1);
            model.carry(0, second + QPoint(5, 5));
            QCOMPARE(model.placeOf(1), first);
            model.drop(0);
            QVERIFY(model.placeOf(0) == second && model.placeOf(1) == first);
            QCOMPARE(model.standing().moves, onPosts ? 2 : 1);
            QVERIFY(model.nodes()->value(0, "away").toBool() &&
                    !model.nodes()->value(2, "away").toBool());
        }
        model.tap(0);
        model.tap(1);
        QCOMPARE(model.standing().moves, 0);
    }

    void aFixedDigShowsNoScoreAndALateOneBringsANewRelic()
    {
        const QTemporaryDir home;
        const Household house(home);
        DigModel& model = *house.games->dig();
        model.openSetLevel(13);
        win(model);
        QCOMPARE(model.status().figures.size(), 3);
        QCOMPARE(model.status().outcome, "3 move(s): there is no shorter way.");
        QVERIFY(model.records()->countOf(12) == 1 && model.records()->countOf(0) == 0);
    }

    void theSolutionIsShownApartFromTheGame()
    {
        const QTemporaryDir home;
        const Household house(home);
        house.games->nodes()->openSetLevel(6);
        house.games->dig()->openSetLevel(6);
        for (PuzzleModel* model :
             std::array<PuzzleModel*, 2>{house.games->nodes(), house.games->dig()}) {
            model->review()->showSolution();
            for (support::Rounds rounds; model->status().canRedo; ++rounds) {
                model->redo();
            }
            QVERIFY(model->isDecided() && !model->status().over);
            QVERIFY(model->back());
            QVERIFY(model->standing().moves == 0 && helpedIn(model->standing()) &&
                    model->ledger().total() == 0);
        }
    }

    void aMazeHintGivesTheIdeaFirst()
    {
        const QTemporaryDir home;
        const Household house(home);
        MazeGame& game = *house.games->maze();
        game.levelSet()->open(8);
        house.wait();
        game.askHint();
        QTRY_VERIFY(game.hintsIdea() && game.hintArrow() == 0);
        game.askHint();
        QTRY_VERIFY(game.hintArrow() > 0);
    }

    void theArrowInHandDoesNotCrashAtOnce()
    {
        const QTemporaryDir home;
        const Household house(home);
        MazeGame& game = *house.games->maze();
        for (const bool lesson : {true, false}) {
            lesson ? game.library()->open("turning") : game.levelSet()->open(1);
            house.wait();
            game.maze()->tap(game.maze()->puzzle().board.start);
            QCOMPARE(maze::step(*maze::setOff(game.maze()->laid())).fate, maze::Fate::Rolling);
        }
    }

    void winsAreCountedByGradeOnceABoard()
    {
        const QTemporaryDir home;
        const Household house(home);
        MazeGame& game = *house.games->maze();
        for (const int seed : {1, 2, 1}) {
            game.launch(seed, 2);
            win(game);
        }
        QCOMPARE(game.tally()->winsIn(2, 3), 2);
        QCOMPARE(game.tally()->winsIn(1, 1), 0);
    }

    void severalFewestPlacementsAreCounted()
    {
        const QTemporaryDir home;
        const Household house(home);
        MazeGame& game = *house.games->maze();
        // From the top left of an open square, two ways lead round to the door.
        maze::Board board{4, std::vector(16, maze::Square::Wall), 5, {0, 1, 0, 1}};
        board.squares[5] = board.squares[6] = board.squares[9] = maze::Square::Empty;
        board.squares[10] = maze::Square::OpenDoor;
        game.play(board);
        house.wait();
        const auto found = [&](const char* arrows) {
            ride(game, support::arrowsOf(arrows, board));
            return QTest::qWaitFor([&] { return !game.tally()->placements().isEmpty(); },
                                   support::patienceMs)
                       ? game.status().outcome.right(7)
                       : QString();
        };
        QCOMPARE(found("1,1,R 1,2,D"), "1 of 2.");
        QCOMPARE(found("1,2,D 1,1,R"), "1 of 2.");
        QCOMPARE(found("1,1,D 2,1,R"), "2 of 2.");
    }

    void aSharedBoardKeepsItsNameAndAClassicIsKnown()
    {
        const QTemporaryDir home;
        const Household house(home);
        MazeGame& game = *house.games->maze();
        game.launch(1, 1);
        house.wait();
        game.play(game.maze()->puzzle().board, "Nan’s <b>yard</b>");
        house.wait();
        for (const QString& text : {game.shareCode(), game.list()}) {
            QCOMPARE(game.openText(QString::fromStdString(maze::listOf(support::classic(1)))), "");
            house.wait();
            QVERIFY(game.maze()->number() > 0);
            QCOMPARE(game.openText(text), "");
            house.wait();
            QCOMPARE(game.maze()->title(), "Nan’s <b>yard</b>");
        }
    }

    void severalBoardsOpenAsAPack()
    {
        const QTemporaryDir home;
        std::string text;
        for (int number = 0; number < 7; ++number) {
            text += maze::listOf(support::classic(number));
        }
        {
            const Household house(home);
            MazeGame& game = *house.games->maze();
            QCOMPARE(game.openText(QString::fromStdString(text)), "");
            win(game);
            QCOMPARE(game.starsAt(true, 0), 3);
            game.proceed();
            house.wait();
            QVERIFY(game.maze()->puzzle().board == support::classic(1));
            QVERIFY(game.openText(QString::fromStdString(text + "3*1, 3, 0, 8, 0, x"))
                        .startsWith("Board 8: "));
        }
        QCOMPARE(Household(home).games->maze()->pack()->count(), 7);
    }

    void aHintTakesThePlaceOfARefusal()
    {
        const QTemporaryDir home;
        const Household house(home);
        house.games->yard()->lessons()->open(1);
        house.yard().pick("1");
        house.games->maze()->enter();
        house.wait();
        house.games->maze()->maze()->tap(0);
        house.goods().enter();
        house.goods().yard()->act("1", 0, "");
        for (const char* name : {"yard", "arrow-maze", "goods-yard"}) {
            GameModel& game = *house.games->modelOf(name);
            QVERIFY2(!game.status().refusal.isEmpty(), name);
            game.askHint();
            QCOMPARE(game.status().refusal, "");
        }
    }

    void aSecondPackKeepsTheFirst()
    {
        const QTemporaryDir home;
        const auto packOf = [](int first, int second) {
            return QString::fromStdString(maze::listOf(support::classic(first)) +
                                          maze::listOf(support::classic(second)));
        };
        {
            const Household one(home);
            const Household otherWindow(home);
            otherWindow.games->maze();
            QCOMPARE(one.games->maze()->openText(packOf(0, 1)), "");
            QCOMPARE(one.games->maze()->openText(packOf(2, 0)), "");
            QCOMPARE(one.games->maze()->pack()->count(), 3);
            QVERIFY(one.games->maze()->pack()->boardAt(0) == support::classic(2));
            QCOMPARE(otherWindow.games->maze()->openText(packOf(3, 4)), "");
        }
        QCOMPARE(Household(home).games->maze()->pack()->count(), 5);
    }

    void aSolutionsCaptionCountsTheMovesInThePicture()
    {
        const QTemporaryDir home;
        const Household house(home);
        house.games->nodes()->openSetLevel(6);
        house.games->nodes()->review()->showSolution();
        house.games->dig()->openSetLevel(6);
        house.games->dig()->review()->showSolution();
        house.games->yard()->lessons()->open(1);
        house.games->yard()->review()->showSolution();
        house.goods().line()->open(1);
        house.goods().review()->showSolution();
        for (const char* name : {"nodes", "dig-site", "yard", "goods-yard"}) {
            GameModel& game = *house.games->modelOf(name);
            game.redo(false);
            QCOMPARE(game.status().figures[1].value, "1");
            QVERIFY2(game.status().message.startsWith("The shortest solution: 1 of "), name);
        }
    }
};

QTEST_GUILESS_MAIN(FixedLevelsTest)
#include "tst_fixed_levels.moc"
