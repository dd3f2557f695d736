#include "games/maze/maze_game.h"

#include "games/maze/maze_levels.h"
#include "games/maze/maze_words.h"
#include "games/maze/rules/catalogue.h"
#include "games/maze/rules/level_set.h"
#include "text/text_file.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace {

constexpr const char* editingKey = "maze/editing";

} // namespace

MazeGame::MazeGame(SaveFolder& saves, Settings& settings)
    : GameModel(maze_game::info(), "maze", saves, settings), m_maze(this),
      m_hints(m_maze.session()), m_review(m_maze.session(), this), m_run(m_maze, this),
      m_library(m_maze, ledger(), this), m_pack(m_library, saves, this),
      m_tally(m_maze, ledger(), saves, this), m_shelf(saves, maze_saves::shelf(), this),
      m_editor(m_shelf, saves, this), m_squares(this)
{
    m_maze.session().histories().keepIn(saves, maze_saves::logName, maze_saves::games());
    attach(m_maze.session(), m_hints, m_review, [this](const auto& step) { m_maze.follow(step); });
    const auto openLevel = [this](int level) {
        m_library.play({maze::set::levelOf(level)});
        setEditing(false);
    };
    offerLevels({maze::set::rows(), MazeLevels::groups, MazeLevels::sketchOf, MazeLevels::farewell,
                 openLevel, [this] { return m_maze.level(); }},
                maze_saves::setStarsName);
    m_hints.onChange = [this] { showHint(); };
    m_maze.session().open(maze_saves::gameName);
    // A solution's one move lays its arrows, and the trolley shows the rest.
    connect(&m_review, &MoveReview::solutionShown, this, [this] {
        session().travel(1, false);
        emit playbackWanted();
    });

    connect(&m_run, &MazeRun::changed, this, &MazeGame::show);
    connect(&m_run, &MazeRun::started, this, [this] { m_hints.dismiss(); });
    connect(&m_editor, &MazeEditor::changed, this, &MazeGame::show);
    connect(&m_maze, &MazeModel::changed, this, &MazeGame::publish);
    connect(&m_tally, &MazeTally::changed, this, &MazeGame::publish);
    connect(&m_maze, &MazeModel::said, this, [this](const QString& sentence) {
        if (!m_editing) {
            emit said(sentence);
        }
    });
    connect(&m_editor, &MazeEditor::said, this, &MazeGame::said);

    using audio::Sound;
    soundOn(&m_maze, &MazeModel::refused, Sound::Refusal);
    soundOn(&m_editor, &MazeEditor::refused, Sound::Refusal);
    soundOn(&m_maze, &MazeModel::arrowPlaced, Sound::Coupling);
    connect(&m_run, &MazeRun::ended, this, [this](bool won) {
        if (won) {
            m_maze.session().claimWin();
        }
        emit sounded(won ? Sound::Departure : Sound::Refusal);
    });
    show();
}

MazeGame::~MazeGame() = default;

void MazeGame::setEditing(bool editing)
{
    m_editing = editing;
    settings().setValue(editingKey, editing);
    m_hints.dismiss();
    m_review.close();
    m_run.close();
    if (editing) {
        m_editor.check();
    } else {
        GameModel::enter();
    }
}

bool MazeGame::isTesting() const
{
    return !m_editing && m_maze.puzzle().origin.id.empty() && m_maze.puzzle().origin.grade == 0 &&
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
    const maze::Origin origin = MazeLibrary::originOf({board});
    const int level = MazeLevels::levelOf(origin);
    return std::max({m_tally.starsOf(board), m_library.starsOf(QString::fromStdString(origin.id)),
                     level > 0 ? levelSet()->starsOf(level) : 0});
}

QStringList MazeGame::kindNames()
{
    QStringList names;
    for (int tool = 0; tool <= MazeEditor::startTool; ++tool) {
        names.append(MazeEditor::nameOfTool(tool));
    }
    return names;
}

int MazeGame::hintSquare() const
{
    using Kind = maze::Hint::Kind;
    if (const std::optional<maze::Idea> shown = idea()) {
        return shown->square;
    }
    const maze::Hint* hint = m_hints.shown(AnyHints::Half::Move);
    return hint != nullptr && (hint->kind == Kind::Place || hint->kind == Kind::TakeBack)
               ? hint->arrow.square
               : -1;
}

int MazeGame::hintArrow() const
{
    const maze::Hint* hint = m_hints.shown(AnyHints::Half::Move);
    return hint != nullptr && hint->kind == maze::Hint::Kind::Place
               ? static_cast<int>(hint->arrow.direction)
               : 0;
}

void MazeGame::enter()
{
    GameModel::enter();
    setEditing(settings().isOn(editingKey));
}

void MazeGame::resume()
{
    m_maze.open(maze::set::levelOf(1), MazeLevels::originOf(1));
}

void MazeGame::launch(std::optional<std::uint64_t> seed, std::optional<int> level)
{
    m_library.deal(seed.value_or(QRandomGenerator::global()->generate64()), level.value_or(1));
    setEditing(false);
}

void MazeGame::play(const maze::Board& board, const QString& name)
{
    m_maze.open(board, {.name = name.toStdString()});
    setEditing(false);
}

void MazeGame::playtest()
{
    play(m_editor.board(), m_editor.name());
}

void MazeGame::playOwn(const QString& name)
{
    if (const auto board = maze::boardOfCode(m_shelf.codeOf(name).toStdString())) {
        play(*board, name);
    }
}

void MazeGame::editOwn(const QString& name)
{
    if (const auto board = maze::boardOfCode(m_shelf.codeOf(name).toStdString())) {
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
    return open(*bytes, name.size() <= storage::longestName ? Shelf::tidied(name) : QString());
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
        GameModel::restart();
    }
}

void MazeGame::askHint()
{
    if (!m_editing) {
        m_run.close();
        m_maze.forgetRefusal();
        GameModel::askHint();
    }
}

// The arrows stay for the player to better, unless help with them would then stay too.
void MazeGame::tryAgain()
{
    standing().help == core::Help::None ? m_run.close() : restart();
}

std::string MazeGame::fixedCode() const
{
    return m_editing || m_maze.puzzle().origin.id.empty() ? std::string()
                                                          : session().code().toStdString();
}

void MazeGame::proceed()
{
    if (m_editing) {
        playtest();
    } else if (!m_run.crash().isEmpty()) {
        m_run.close();
    } else {
        GameModel::proceed();
    }
}

void MazeGame::openNext()
{
    if (isTesting()) {
        setEditing(true);
    } else if (nextInPack() >= 0) {
        m_pack.play(nextInPack());
    } else if (const QString next = m_library.nextClassic(); !next.isEmpty()) {
        m_library.open(next);
    } else if (m_maze.puzzle().origin.grade > 0) {
        m_library.deal(m_maze.puzzle().origin.grade);
    } else {
        emit pageWanted("levels");
    }
}

std::optional<GameModel::Shelved> MazeGame::leftOver() const
{
    const std::vector<std::string> keys = session().keysUnderWay(maze_saves::gameName);
    for (const maze::Entry& entry : maze::catalogue()) {
        const std::string key = maze::keyOf(entry.board(), {.id = std::string(entry.id)});
        if (entry.isLesson() && !m_editing && entry.id != m_maze.puzzle().origin.id &&
            std::ranges::count(keys, key) > 0) {
            return Shelved(maze_saves::gameName, key);
        }
    }
    return std::nullopt;
}

void MazeGame::recordWin(int stars)
{
    if (m_maze.number() > 0) {
        ledger().earn(maze_saves::recordsName, QString::fromStdString(m_maze.puzzle().origin.id),
                      stars);
    }
    m_tally.record(stars);
}

bool MazeGame::back()
{
    if (GameModel::back()) {
        return true;
    }
    const bool goes = m_run.isOpen() || isTesting();
    if (goes) {
        m_run.isOpen() ? m_run.close() : setEditing(true);
    }
    return goes;
}

double MazeGame::progress() const
{
    return m_editing && !GameModel::session().isPreparing() ? m_editor.progress()
                                                            : GameModel::progress();
}

std::optional<maze::Idea> MazeGame::idea() const
{
    const std::optional<maze::Arrows>& solution = m_maze.puzzle().solution.arrows;
    return solution && !standing().won && m_hints.asked() == AnyHints::Half::Idea &&
                   !m_hints.isThinking()
               ? std::optional(maze::ideaOf(m_maze.puzzle().board, *solution))
               : std::nullopt;
}

// The hinted arrow is taken in hand, so that a tap on the marked square is all it takes.
void MazeGame::showHint()
{
    if (hintArrow() > 0) {
        m_maze.hold(hintArrow());
    }
    publish();
}

void MazeGame::retranslate()
{
    m_squares.retranslate();
    emit m_maze.changed();
    emit m_run.changed();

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
        GameModel::travel(by, held);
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
                  : maze::boardOfCode(m_shelf.codeOf(m_shelf.nameAt(row)).toStdString())
                        .value_or(maze::Board());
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
        const QString own = Shelf::tidied(QString::fromStdString(each.name));
        const bool fits = !own.isEmpty() && own.size() <= storage::longestName;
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
    publish();
}
