#include "support/help.h"
#include "support/household.h"
#include "support/mazes.h"
#include "support/rounds.h"

namespace {

void drag(DigModel& model, dig::Slide slide)
{
    model.pick(dig::cellOn(model.state().board, slide, 0));
    model.carry(slide.isRow, slide.by);
    model.drop(0);
    model.show()->finish();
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
            QVERIFY(model.standing().moves <= 1);
        }
        model.carry(loose, start);
        model.drop(loose);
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
            model.confirm();
        }
        QCOMPARE(model.standing().moves, model.levelSet()->parOf(5));
        QCOMPARE(model.standing().stars, 1);
    }

    void aDigThatIsProvedLostSaysSo()
    {
        const QTemporaryDir home;
        const Household house(home);
        DigModel& model = *house.games->dig();
        model.openSetLevel(6);
        while (!dig::prove(model.state()).isLost()) {
            drag(model, dig::goodSlides(model.state().board).back());
        }
        QVERIFY(!model.isDecided());
        QTRY_VERIFY(model.status().message.startsWith("This dig can no longer be won"));
        model.askHint();
        QTRY_VERIFY(model.status().canGoBack);
        model.goBackToPar();
        QVERIFY(!helpedIn(model.standing()) && !model.status().message.contains("no longer"));
        QCOMPARE(model.standing().moves + std::ssize(dig::prove(model.state()).slides),
                 model.par());
    }

    void spareSlidesEarnABonusOnTheCardAlone()
    {
        const QTemporaryDir home;
        const Household house(home);
        DigModel& model = *house.games->dig();
        model.openSetLevel(2);
        win(model);
        QVERIFY(model.status().outcome.endsWith(QString("Score: %1 + 600 for 2 spare slide(s) = %2")
                                                    .arg(model.state().score)
                                                    .arg(model.state().score + 600)));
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
