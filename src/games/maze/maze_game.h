#pragma once

#include "games/maze/maze_editor.h"
#include "games/maze/maze_hints.h"
#include "games/maze/maze_pack.h"
#include "games/maze/maze_tally.h"
#include "session/game_model.h"
#include "storage/settings.h"

#include <QUrl>

// All of Arrow Maze's models, wired together. The board in sight is the editor's or the game's.
class MazeGame : public GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(MazeModel* maze READ maze CONSTANT)
    Q_PROPERTY(MazeRun* run READ run CONSTANT)
    Q_PROPERTY(MazeHints* hints READ hints CONSTANT)
    Q_PROPERTY(MazeLibrary* library READ library CONSTANT)
    Q_PROPERTY(MazePack* pack READ pack CONSTANT)
    Q_PROPERTY(MazeTally* tally READ tally CONSTANT)
    Q_PROPERTY(MazeShelf* shelf READ shelf CONSTANT)
    Q_PROPERTY(MazeEditor* editor READ editor CONSTANT)
    Q_PROPERTY(SquareModel* squares READ squares CONSTANT)
    Q_PROPERTY(bool editing READ isEditing WRITE setEditing NOTIFY changed)
    // The board in play is the editor's design.
    Q_PROPERTY(bool testing READ isTesting NOTIFY changed)
    Q_PROPERTY(QString list READ list NOTIFY changed)
    // By the editor's numbers for its tools.
    Q_PROPERTY(QStringList kindNames READ kindNames NOTIFY retranslated)

public:
    MazeGame(SaveFolder& saves, Settings& settings, QObject* parent = nullptr);

    MazeModel* maze() { return &m_maze; }
    MazeRun* run() { return &m_run; }
    MazeHints* hints() { return &m_hints; }
    MazeLibrary* library() { return &m_library; }
    MazePack* pack() { return &m_pack; }
    MazeTally* tally() { return &m_tally; }
    MazeShelf* shelf() { return &m_shelf; }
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

    GameStatus status() const override;
    int mapStars() const override { return m_library.set().stars(); }
    int totalStars() const override
    {
        return m_library.stars() + m_library.set().stars() + m_tally.stars();
    }

    void resume() override;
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

    // These serve placing, the run or the editor, whichever is in sight.
    void undo(bool held) override { travel(-1, held); }
    void redo(bool held) override { travel(1, held); }
    void restart() override;
    void askHint() override;
    void proceed() override;
    void tryAgain() override { m_run.close(); }
    bool back() override;
    double progress() const override;
    void retranslate() override;

signals:
    // The run should start, go on or pause.
    void playbackWanted();
    void retranslated();

private:
    GameStatus statusOfEditor() const;
    void describeResult(GameStatus& status) const;
    void travel(int by, bool held);
    const maze::Board& inSight() const;
    maze::NamedBoard named() const;
    maze::Board boardAt(bool inPack, int row) const;
    // The board that follows the one in play in the pack, or -1.
    int nextInPack() const;
    QString open(std::string_view bytes, const QString& name);
    void show();

    Settings& m_settings;
    MazeModel m_maze;
    MazeRun m_run;
    MazeHints m_hints;
    MazeLibrary m_library;
    MazePack m_pack;
    MazeTally m_tally;
    MazeShelf m_shelf;
    MazeEditor m_editor;
    SquareModel m_squares;
    bool m_editing = false;
};
