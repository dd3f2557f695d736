#include "games/maze/maze_game.h"

#include "games/maze/maze_levels.h"
#include "games/maze/maze_words.h"
#include "games/maze/rules/code.h"
#include "text/text_file.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace {

constexpr const char* editingKey = "maze/editing";

} // namespace

MazeGame::MazeGame(SaveFolder& saves, Settings& settings, QObject* parent)
    : GameModel(parent), m_settings(settings), m_maze(this), m_run(m_maze, this),
      m_hints(m_maze, this), m_library(m_maze, m_run, saves, this), m_pack(m_library, saves, this),
      m_tally(m_maze, m_run, saves, this), m_shelf(saves, this), m_editor(m_shelf, saves, this),
      m_squares(this)
{
    connect(&m_run, &MazeRun::changed, this, &MazeGame::show);
    connect(&m_run, &MazeRun::started, &m_hints, &MazeHints::dismiss);
    connect(&m_editor, &MazeEditor::changed, this, &MazeGame::show);
    connect(&m_maze, &MazeModel::changed, this, &MazeGame::changed);
    connect(&m_tally, &MazeTally::changed, this, &MazeGame::changed);
    connect(&m_library, &MazeLibrary::levelOpened, this, [this] { setEditing(false); });
    connect(&m_hints, &MazeHints::changed, this, &MazeGame::changed);
    connect(&m_maze, &MazeModel::said, this, [this](const QString& sentence) {
        if (!m_editing) {
            emit said(sentence);
        }
    });
    connect(&m_editor, &MazeEditor::said, this, &MazeGame::said);
    watch(m_maze.session());

    using audio::Sound;
    soundOn(&m_maze, &MazeModel::refused, Sound::Refusal);
    soundOn(&m_editor, &MazeEditor::refused, Sound::Refusal);
    soundOn(&m_maze, &MazeModel::arrowPlaced, Sound::Coupling);
    connect(&m_run, &MazeRun::ended, this,
            [this](bool won) { emit sounded(won ? Sound::Departure : Sound::Refusal); });
    show();
}

void MazeGame::setEditing(bool editing)
{
    m_editing = editing;
    m_settings.setValue(editingKey, editing);
    m_hints.dismiss();
    m_run.close();
    if (editing) {
        m_editor.check();
    } else {
        m_library.resume();
    }
}

bool MazeGame::isTesting() const
{
    return !m_editing && m_maze.puzzle().origin.id.empty() && m_maze.grade() == 0 &&
           m_maze.puzzle().board == m_editor.board();
}

QString MazeGame::code() const
{
    return QString::fromStdString(maze::codeOf(inSight()));
}

QString MazeGame::shareCode() const
{
    return QString::fromStdString(maze::codeOf(named()));
}

QString MazeGame::list() const
{
    return QString::fromStdString(maze::listOf(named()));
}

QVariant MazeGame::sketchAt(bool inPack, int row) const
{
    return MazeLevels::sketchOfBoard(boardAt(inPack, row)).numbers();
}

int MazeGame::starsAt(bool inPack, int row) const
{
    const maze::Board board = boardAt(inPack, row);
    const maze::Origin origin = m_library.originOf({board});
    const int level = MazeLevels::levelOf(origin);
    return std::max({m_tally.starsOf(board), m_library.starsOf(QString::fromStdString(origin.id)),
                     level > 0 ? m_library.set().starsOf(level) : 0});
}

QStringList MazeGame::kindNames()
{
    QStringList names;
    for (int tool = 0; tool <= MazeEditor::startTool; ++tool) {
        names.append(MazeEditor::nameOfTool(tool));
    }
    return names;
}

void MazeGame::resume()
{
    setEditing(m_settings.isOn(editingKey));
}

void MazeGame::enter()
{
    m_library.enter();
    resume();
}

void MazeGame::launch(std::optional<std::uint64_t> seed, std::optional<int> level)
{
    m_library.deal(seed.value_or(QRandomGenerator::global()->generate64()), level.value_or(1));
    setEditing(false);
}

void MazeGame::play(const maze::Board& board, const QString& name)
{
    m_maze.open([board] { return board; }, {.name = name.toStdString()});
    setEditing(false);
}

void MazeGame::playtest()
{
    play(m_editor.board(), m_editor.name());
}

void MazeGame::playOwn(const QString& name)
{
    if (const auto board = m_shelf.board(name)) {
        play(*board, name);
    }
}

void MazeGame::editOwn(const QString& name)
{
    if (const auto board = m_shelf.board(name)) {
        m_editor.load(*board, name);
        setEditing(true);
    }
}

void MazeGame::editCurrent()
{
    m_editor.load(m_maze.puzzle().board, maze_saves::nameOf(m_maze.puzzle().origin));
    setEditing(true);
}

QString MazeGame::openText(const QString& text)
{
    return open(text.toStdString(), {});
}

QString MazeGame::openFile(const QUrl& url)
{
    const auto bytes = TextFile::read(TextFile::pathOf(url));
    if (!bytes) {
        //: %1 is the system's reason.
        return tr("The file cannot be read: %1").arg(bytes.error());
    }
    const QString name = QFileInfo(TextFile::pathOf(url)).completeBaseName();
    return open(*bytes,
                name.size() <= maze_saves::longestName ? MazeShelf::tidied(name) : QString());
}

QString MazeGame::saveFile(const QUrl& url) const
{
    const auto problem = TextFile::write(TextFile::pathOf(url), maze::listOf(inSight()));
    //: %1 is the system's reason.
    return problem ? tr("The file cannot be written: %1").arg(*problem) : QString();
}

void MazeGame::restart()
{
    if (!m_editing) {
        m_maze.clear();
    }
}

void MazeGame::askHint()
{
    if (!m_editing) {
        m_run.close();
        m_maze.forgetRefusal();
        m_hints.ask();
    }
}

void MazeGame::proceed()
{
    if (m_editing) {
        playtest();
    } else if (!m_run.crash().isEmpty()) {
        m_run.close();
    } else if (!m_run.hasWon()) {
        emit playbackWanted();
    } else if (isTesting()) {
        setEditing(true);
    } else if (nextInPack() >= 0) {
        m_pack.play(nextInPack());
    } else if (m_maze.level() > 0) {
        const int next = m_library.set().nextAfter(m_maze.level());
        next > 0 ? m_library.set().open(next) : emit pageWanted("ending");
    } else if (m_maze.number() > 0 || m_maze.grade() > 0) {
        m_library.openNext();
    } else {
        emit pageWanted("levels");
    }
}

bool MazeGame::back()
{
    if (m_maze.isBusy()) {
        m_maze.cancel();
    } else if (m_hints.isThinking()) {
        m_hints.dismiss();
    } else if (m_run.isOpen()) {
        m_run.close();
    } else if (isTesting()) {
        setEditing(true);
    } else {
        return false;
    }
    return true;
}

double MazeGame::progress() const
{
    return m_maze.isBusy() ? m_maze.progress()
           : m_editing     ? m_editor.progress()
                           : m_hints.progress();
}

void MazeGame::retranslate()
{
    m_squares.retranslate();
    emit m_maze.changed();
    emit m_run.changed();
    emit m_hints.changed();
    emit m_editor.changed();
    emit retranslated();
}

void MazeGame::travel(int by, bool held)
{
    if (m_run.isOpen()) {
        m_run.seek(m_run.step() + by);
        emit said(m_run.whereabouts());
    } else if (m_editing) {
        by < 0 ? m_editor.undo() : m_editor.redo();
    } else {
        by < 0 ? m_maze.undo(held) : m_maze.redo(held);
    }
}

const maze::Board& MazeGame::inSight() const
{
    return m_editing ? m_editor.board() : m_maze.puzzle().board;
}

maze::NamedBoard MazeGame::named() const
{
    return {inSight(), m_editing ? m_editor.name().toStdString() : m_maze.puzzle().origin.name};
}

maze::Board MazeGame::boardAt(bool inPack, int row) const
{
    return inPack ? m_pack.boardAt(row)
                  : m_shelf.board(m_shelf.nameAt(row)).value_or(maze::Board());
}

int MazeGame::nextInPack() const
{
    const int index = m_maze.level() > 0 ? -1 : m_pack.indexOf(m_maze.puzzle().board);
    return index >= 0 && index + 1 < m_pack.count() ? index + 1 : -1;
}

QString MazeGame::open(std::string_view bytes, const QString& name)
{
    const auto read = maze::readPack(bytes);
    if (!read) {
        return MazeWords::packError(read.error());
    }
    maze::Pack boards = *read;
    for (maze::NamedBoard& each : boards) {
        const QString own = MazeShelf::tidied(QString::fromStdString(each.name));
        const bool fits = !own.isEmpty() && own.size() <= maze_saves::longestName;
        each.name = (fits ? own : boards.size() == 1 ? name : QString()).toStdString();
    }
    if (boards.size() > 1) {
        if (QString problem = m_pack.add(boards); !problem.isEmpty()) {
            return problem;
        }
        m_pack.play(0);
        setEditing(false);
        // The sheet that asked closes first.
        QMetaObject::invokeMethod(this, [this] { emit pageWanted("pack"); }, Qt::QueuedConnection);
    } else if (m_editing) {
        m_editor.load(boards.front().board, QString::fromStdString(boards.front().name));
    } else {
        m_library.play(boards.front());
        setEditing(false);
    }
    return {};
}

void MazeGame::show()
{
    m_squares.show(m_editing ? MazeScene{m_editor.board()} : m_run.scene());
    emit changed();
}
