#include "games/maze/maze_game.h"
#include "games/maze/rules/design.h"
#include "shell/notices.h"
#include "storage/save_file.h"
#include "support/help.h"
#include "support/mazes.h"
#include "support/puzzle_rig.h"
#include "support/rounds.h"
#include "text/language.h"

#include <QAbstractItemModelTester>
#include <QJsonArray>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

namespace {

// Arrow Maze without its window, on a folder of saves.
struct Box {
    explicit Box(const QTemporaryDir& home)
        : settings(home.filePath("settings.ini")), saves(home.path()), notices(saves),
          game(saves, settings)
    {
        if (!maze.isReady()) {
            game.library()->open("turning");
        }
        game.enter();
        wait();
    }

    void wait() const
    {
        const auto idle = [&] {
            return game.status().waitingFor.isEmpty() && !editor.isChecking();
        };
        QVERIFY(QTest::qWaitFor(idle, 60'000));
    }

    void open(const QString& id)
    {
        game.library()->open(id);
        wait();
    }

    void place(const char* arrows) const
    {
        for (const auto [square, direction] : support::arrowsOf(arrows, maze.puzzle().board)) {
            maze.place(square, static_cast<int>(direction));
        }
    }

    std::string placed() const
    {
        return maze::nameOf(maze.position().placed, maze.puzzle().board.width);
    }

    QVariant shown(int square, SquareModel::Role role)
    {
        return game.squares()->index(square).data(role);
    }

    Settings settings;
    SaveFolder saves;
    Notices notices;
    MazeGame game;
    MazeModel& maze = *game.maze();
    MazeRun& run = *game.run();

    MazeEditor& editor = *game.editor();
};

} // namespace

class MazeGameTest : public QObject {
    Q_OBJECT

private slots:
    void placesMovesAndTakesBack()
    {
        const QTemporaryDir home;
        Box box(home);
        const QAbstractItemModelTester tester(box.game.squares());
        QCOMPARE(box.maze.title(), "Turning arrows");
        box.open("test-puzzle");
        const QSignalSpy resets(box.game.squares(), &SquareModel::modelReset);
        const QSignalSpy rows(box.game.squares(), &SquareModel::dataChanged);
        box.maze.tap(8);
        QCOMPARE(rows.size(), 1);
        QCOMPARE(box.shown(8, SquareModel::DescriptionRole), "Left arrow. Yours");
        QCOMPARE(box.maze.left(), (QList{0, 2, 1, 0}));
        box.maze.tap(9);
        box.maze.shift(8, 9);
        QCOMPARE(box.placed(), "1,3,L");
        box.maze.tap(9);
        QCOMPARE(box.maze.held(), 1);
        box.maze.session().travel(-1, false);
        box.maze.session().travel(-1, false);
        QCOMPARE(box.placed(), "1,2,L 1,3,R");
        box.maze.session().restart();
        box.maze.session().travel(-1, false);
        QCOMPARE(box.maze.session().standing().moves, 2);
        QCOMPARE(resets.size(), 0);
    }

    void aRefusalSaysWhyAndCostsNothing()
    {
        const QTemporaryDir home;
        const Box box(home);
        QVERIFY(!box.run.start());
        QCOMPARE(box.maze.refusal(), "Put an arrow on the start square");
        box.maze.tap(10);
        QCOMPARE(box.maze.refusal(), "An arrow needs an empty square");
        box.maze.place(9, 3);
        QCOMPARE(box.maze.refusal(), "No such arrow is left");
        box.maze.takeBack(10);
        QVERIFY(!box.maze.session().canTravel(-1, false));
    }

    void aRunCanBeScrubbedAndACrashRestoresTheArrows()
    {
        const QTemporaryDir home;
        Box box(home);
        box.place("1,1,R");
        QVERIFY(box.run.start());
        box.run.seek(3);
        QCOMPARE(box.shown(8, SquareModel::KindRole), 4);
        QCOMPARE(box.shown(9, SquareModel::TrailRole), 0b11);
        box.run.seek(99);
        QCOMPARE(box.run.step(), 5);
        QCOMPARE(box.run.crash(), "The trolley hit a wall");
        QCOMPARE(box.shown(8, SquareModel::KindRole), 2);
        box.run.seek(1);
        QCOMPARE(box.run.at(), 9);
        QCOMPARE(box.shown(9, SquareModel::TrailRole), 0b01);
        QCOMPARE(box.shown(10, SquareModel::KindRole), 2);
        box.place("1,4,L");
        QVERIFY(!box.run.isOpen());
        QCOMPARE(box.shown(9, SquareModel::TrailRole), 0);
    }

    void openEdgesSayWhereTheyLead()
    {
        const QTemporaryDir home;
        Box box(home);
        box.open("loopdeloop");
        QCOMPARE(box.shown(13, SquareModel::RightGateRole), "A");
        QCOMPARE(box.shown(14, SquareModel::LeftGateRole), "A");
        QCOMPARE(box.shown(7, SquareModel::LeftGateRole), "");
        QCOMPARE(box.shown(34, SquareModel::DescriptionRole),
                 "Right arrow. Fixed. The open edge leads to row 6, column 1");
    }

    void starsGoByArrowsAndHelp()
    {
        const QTemporaryDir home;
        Box box(home);
        const QString joke = "failed-combination-lock";
        box.open(joke);
        QVERIFY(box.maze.note().contains("dare"));
        box.place("3,3,L 3,5,R 5,3,U 5,5,D");
        box.run.start();
        QCOMPARE(box.game.library()->starsOf(joke), 0);
        box.run.seek(box.run.length());
        QCOMPARE(box.game.library()->starsOf(joke), 1);
        box.maze.session().restart();
        box.run.start();
        box.run.seek(box.run.length());
        QCOMPARE(box.game.library()->starsOf(joke), 3);
        box.game.askHint();
        box.wait();
        QVERIFY2(!helpedIn(box.maze.session().standing()), "the arrows win already");

        box.open("back-and-forth");
        box.place("6,2,U 4,1,R 2,2,R 1,5,D 4,8,D 7,5,R");
        QCOMPARE(box.maze.session().standing().stars, 3);
        box.place("1,9,U");
        QCOMPARE(box.maze.session().standing().stars, 2);
    }

    void aHintForOldArrowsIsNeverShown()
    {
        const QTemporaryDir home;
        Box box(home);
        box.game.askHint();
        box.place("1,1,L");
        Task::pool().waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(box.game.status().message, box.maze.note());
        QVERIFY(!helpedIn(box.maze.session().standing()));
        showAMove(box.game);
        QCOMPARE(box.game.status().message, "Take back the arrow on row 2, column 2");
        for (support::Rounds rounds; box.game.hintSquare() >= 0; ++rounds) {
            box.maze.tap(box.game.hintSquare());
            showAMove(box.game);
            box.wait();
        }
        QCOMPARE(box.placed(), "1,1,R 1,4,L");
    }

    void eachBoardWaitsAsItWasLeftAndAllIsSaved()
    {
        const QTemporaryDir home;
        {
            Box box(home);
            box.place("1,1,R");
            box.open("doors");
            box.maze.session().travel(-1, true);
            QCOMPARE(box.maze.number(), 2);
            box.open("turning");
            QCOMPARE(box.placed(), "1,1,R");
            box.place("1,5,L");
            box.run.start();
            box.run.seek(box.run.length());
            box.maze.session().travel(-1, false);
        }
        Box box(home);
        QCOMPARE(box.game.ledger().in("maze-records").total(), 3);
        box.maze.session().travel(1, false);
        QCOMPARE(box.placed(), "1,1,R 1,5,L");
        box.game.library()->open("doors");
        box.wait();
        QCOMPARE(box.maze.title(), "Locked doors");
        box.maze.session().travel(-1, false);
        QCOMPARE(box.maze.session().standing().stars, 3);
    }

    void aStrokeIsOneUndoAndTheVerdictFollows()
    {
        const QTemporaryDir home;
        Box box(home);
        box.game.setEditing(true);
        box.wait();
        QCOMPARE(box.editor.verdict(), "Solvable with 2 arrows, and no fewer");
        const maze::Board before = box.editor.board();
        for (const int square : {33, 39, 8}) {
            box.editor.paint(square, true);
        }
        box.wait();
        QCOMPARE(box.editor.refusal(), "The start cannot be on a wall or a door");
        QCOMPARE(box.editor.verdict(), "This board cannot be solved");
        box.editor.undo();
        QVERIFY(box.editor.board() == before && !box.editor.canUndo());

        box.editor.setTool(MazeEditor::startTool);
        for (const int square : {7, 0, 9}) {
            box.editor.paint(square, true);
        }
        QVERIFY(box.editor.board() == maze::withStart(before, 9));
        box.editor.check(0);
        box.wait();
        QCOMPARE(box.editor.verdict(), "No solution was found, but there may be one");
    }

    void aPlaytestNeverChangesTheDesign()
    {
        const QTemporaryDir home;
        Box box(home);
        box.open("doors");
        box.game.editCurrent();
        const QString design = box.game.code();
        box.game.playtest();
        box.wait();
        QVERIFY(box.game.isTesting());
        box.place("1,1,R 1,3,D 4,3,U");
        box.run.start();
        box.run.seek(99);
        QVERIFY(box.run.hasWon());
        QCOMPARE(box.game.ledger().in("maze-records").total(), 0);
        box.game.setEditing(true);
        QCOMPARE(box.game.code(), design);
        QCOMPARE(box.shown(21, SquareModel::KindRole), 7);
    }

    void twoWindowsKeepEachOthersBoards()
    {
        const QTemporaryDir home;
        {
            const Box one(home);
            Box two(home);
            QCOMPARE(one.editor.saveAs(" <b>Cafe\u0301</b>\t%1 "), "");
            QCOMPARE(two.editor.saveAs("gone"), "");
            two.editor.resize(16, 2);
            QCOMPARE(two.editor.saveAs("wide"), "");
            two.game.shelf()->remove("gone");
            QVERIFY(two.editor.saveAs(" ").contains("1 to 40"));
            QVERIFY(two.editor.saveAs(QString(41, 'x')).contains("1 to 40"));
        }
        Box box(home);
        QCOMPARE(namesOn(*box.game.shelf()), (QStringList{"<b>Café</b> %1", "wide"}));
        box.game.playOwn("wide");
        box.wait();
        QCOMPARE(box.game.squares()->columns(), 16);
    }

    void sharesByFileAndText()
    {
        const QTemporaryDir home;
        Box box(home);
        const QUrl file = QUrl::fromLocalFile(home.filePath("my board #1.txt"));
        QVERIFY(box.game.openFile(file).startsWith("The file cannot be read: "));
        QVERIFY(box.game.saveFile(QUrl::fromLocalFile(home.path())).contains("cannot be written"));
        QCOMPARE(box.game.saveFile(file), "");
        const QString code = box.game.code();
        QVERIFY(box.game.openText("2,2,0,0,6").contains("no start"));
        QCOMPARE(box.game.openText("2,2,0,8,6"), "");
        box.wait();
        QCOMPARE(box.maze.note(), "This board cannot be solved");
        box.game.setEditing(true);
        QCOMPARE(box.game.openFile(file), "");
        QCOMPARE(box.game.code(), code);
        QCOMPARE(box.editor.name(), "my board #1");
    }

    void theLargestSavesFitAndOpen()
    {
        core::Random random(1);
        maze::Board board{16, std::vector(256, maze::Square::Up), 0, {5, 5, 5, 5}};
        std::fill_n(board.squares.begin(), 20, maze::Square::Empty);
        const QString name(storage::longestName, QChar(1));
        const auto position = [&] {
            return maze::Position{
                std::make_shared<maze::Puzzle>(maze::Puzzle{board, {.name = name.toStdString()}}),
                support::randomArrows(random, board)};
        };
        maze::Game game(position());
        for (int i = 0; i < 1200; ++i) {
            game.push(position());
        }
        const QJsonObject json = maze_saves::toJson(game);
        QVERIFY(storage::seal(json).size() < storage::maxSaveBytes);
        const maze::Game again = maze_saves::gameFrom(json).value_or(game);
        QCOMPARE(again.cursor(), storage::mostEntries - 1);
        QVERIFY(again.current().placed == game.current().placed);
    }

    void aSaveAgainstTheRulesIsSetAside()
    {
        const QTemporaryDir home;
        Box(home).place("1,1,R");
        const SaveKind kind = maze_saves::games().kind("maze-game");
        auto games = storage::game_list::entriesOf(
            storage::readSave(home.filePath("maze-game.json"), kind.upgrades).content);
        QJsonObject& json = games.first().game;
        json["entries"] = QJsonArray{QJsonObject{{"puzzle", 0}, {"arrows", "0,0,R"}}};
        json["cursor"] = 0;
        QVERIFY(storage::writeSave(
            home.filePath("maze-game.json"),
            storage::seal(storage::game_list::contentOf(games), kind.version())));
        const Box box(home);
        QVERIFY(box.notices.text().startsWith("The save \"Arrow Maze\" was damaged"));
        QCOMPARE(box.placed(), "1,1,R");
    }

    void savesOfFormat1Open()
    {
        const QTemporaryDir home;
        copyFirstSaves(home);
        Box box(home);
        QCOMPARE(box.notices.text(), "");
        QCOMPARE(box.game.library()->starsOf("turning"), 3);
        QCOMPARE(box.placed(), "1,1,R");
        QVERIFY(box.maze.number() == 2 && helpedIn(box.maze.session().standing()) &&
                box.maze.session().canTravel(1, false));
        QCOMPARE(namesOn(*box.game.shelf()), QStringList{"Kreuzung"});
        QVERIFY(box.editor.name() == "Kreuzung" && box.editor.canUndo());
        QCOMPARE(box.editor.board().squares[9], maze::Square::Wall);
    }

private:
    Language m_english;
};

QTEST_GUILESS_MAIN(MazeGameTest)
#include "tst_maze_game.moc"
