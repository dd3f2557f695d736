#pragma once

#include "games/maze/maze_editor.h"
#include "games/maze/maze_pack.h"
#include "games/maze/maze_run.h"
#include "games/maze/maze_tally.h"
#include "session/game_model.h"

#include <QUrl>

namespace maze_game {
GameInfo info();
}

// All of Arrow Maze's models, wired together. The board in sight is the editor's or the game's.
class MazeGame : public GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(MazeModel* maze READ maze CONSTANT)
    Q_PROPERTY(MazeRun* run READ run CONSTANT)
    Q_PROPERTY(MazeLibrary* library READ library CONSTANT)
    Q_PROPERTY(MazePack* pack READ pack CONSTANT)
    Q_PROPERTY(MazeTally* tally READ tally CONSTANT)
    Q_PROPERTY(Shelf* shelf READ shelf CONSTANT)
    Q_PROPERTY(MazeEditor* editor READ editor CONSTANT)
    Q_PROPERTY(SquareModel* squares READ squares CONSTANT)
    Q_PROPERTY(bool editing READ isEditing WRITE setEditing NOTIFY changed)
    // The board in play is the editor's design.
    Q_PROPERTY(bool testing READ isTesting NOTIFY changed)
    Q_PROPERTY(QString list READ list NOTIFY changed)
    // The square that a hint points at, or -1; and the arrow to put there, or 0.
    Q_PROPERTY(int hintSquare READ hintSquare NOTIFY changed)
    Q_PROPERTY(int hintArrow READ hintArrow NOTIFY changed)
    // The first half of a hint is the idea of the solution.
    Q_PROPERTY(bool hintsIdea READ hintsIdea NOTIFY changed)
    // By the editor's numbers for its tools.
    Q_PROPERTY(QStringList kindNames READ kindNames NOTIFY retranslated)

public:
    MazeGame(SaveFolder& saves, Settings& settings);
    ~MazeGame() override;

    MazeModel* maze() { return &m_maze; }
    MazeRun* run() { return &m_run; }
    MazeLibrary* library() { return &m_library; }
    MazePack* pack() { return &m_pack; }
    MazeTally* tally() { return &m_tally; }
    Shelf* shelf() { return &m_shelf; }
    MazeEditor* editor() { return &m_editor; }
    SquareModel* squares() { return &m_squares; }

    bool isEditing() const { return m_editing; }
    void setEditing(bool editing);
    bool isTesting() const;
    QString code() const override;
    QString shareCode() const override;
    QString list() const;
    // Of the board in that row of the pack, or else of the player's own boards.
    Q_INVOKABLE QVariant sketchAt(bool inPack, int row) const;
    Q_INVOKABLE int starsAt(bool inPack, int row) const;
    static QStringList kindNames();

    int hintSquare() const;
    int hintArrow() const;
    bool hintsIdea() const { return idea().has_value(); }

    void enter() override;
    void launch(std::optional<std::uint64_t> seed, std::optional<int> level) override;
    void play(const maze::Board& board, const QString& name = {});
    Q_INVOKABLE void playtest();
    Q_INVOKABLE void playOwn(const QString& name);
    Q_INVOKABLE void editOwn(const QString& name);
    Q_INVOKABLE void editCurrent();

    // A board that is read takes the place of the one in sight. Each gives what is wrong, or
    // nothing.
    QString openText(const QString& text) override;
    Q_INVOKABLE QString openFile(const QUrl& url);
    Q_INVOKABLE QString saveFile(const QUrl& url) const;

    void restart() override;
    void askHint() override;
    void proceed() override;
    void tryAgain() override;
    bool back() override;
    double progress() const override;
    void retranslate() override;

signals:
    // The run should start, go on or pause.
    void playbackWanted();
    void retranslated();

private:
    void resume() override;
    void openNext() override;
    void confirm() override { emit playbackWanted(); }
    std::optional<Shelved> leftOver() const override;
    void describe(GameStatus& status) const override;
    void recordWin(int stars) override;
    // It serves placing, the run or the editor, whichever is in sight.
    void travel(int by, bool held) override;
    bool isTeaching() const override { return m_maze.isLesson(); }
    bool isOver() const override { return m_run.hasWon(); }
    QString outcomeOf(const core::Standing& standing) const override;

    QString ideaWords() const override;
    QString moveWords() const override;
    std::string fixedCode() const override;

    GameStatus statusOfEditor() const;
    std::optional<maze::Idea> idea() const;
    void showHint();
    const maze::Board& inSight() const;
    maze::NamedBoard named() const;
    maze::Board boardAt(bool inPack, int row) const;
    // The board that follows the one in play in the pack, or -1.
    int nextInPack() const;
    QString open(std::string_view bytes, const QString& name);
    void show();

    MazeModel m_maze;
    Hints<maze::Rules> m_hints;
    Review<maze::Rules> m_review;
    MazeRun m_run;
    MazeLibrary m_library;
    MazePack m_pack;
    MazeTally m_tally;
    Shelf m_shelf;
    MazeEditor m_editor;
    SquareModel m_squares;
    bool m_editing = false;
};
