#include "games/maze/maze_model.h"

#include "games/maze/maze_levels.h"
#include "games/maze/maze_saves.h"
#include "games/maze/maze_words.h"
#include "games/maze/rules/catalogue.h"
#include "games/maze/rules/code.h"
#include "games/maze/rules/level_set.h"

namespace {

maze::Arrows without(maze::Arrows arrows, int square)
{
    std::erase_if(arrows, [square](const maze::Arrow& arrow) { return arrow.square == square; });
    return arrows;
}

} // namespace

MazeModel::MazeModel(QObject* parent)
    : QObject(parent), m_session({std::make_shared<const maze::Puzzle>()})
{
}

MazeModel::~MazeModel() = default;

void MazeModel::open(std::function<std::optional<maze::Board>(const core::Budget&)> make,
                     const maze::Origin& origin)
{
    const auto solve = [make = std::move(make),
                        origin](core::Budget budget) -> std::optional<maze::Position> {
        const std::optional<maze::Board> board = make(budget);
        if (!board) {
            return std::nullopt;
        }
        return maze::Position{std::make_shared<const maze::Puzzle>(
            maze::Puzzle{*board, origin, maze::solve(*board, budget)})};
    };
    m_session.prepare(maze_saves::gameName, solve,
                      level() > 0 && MazeLevels::levelOf(origin) > 0 ? WayBack::FromAMap
                                                                     : WayBack::InItsMode);
}

void MazeModel::open(const maze::Board& board, const maze::Origin& origin)
{
    open([board](const core::Budget&) { return board; }, origin);
}

void MazeModel::follow(const maze::Rules::Step& step)
{
    if (step.kind == core::StepKind::Note) {
        return;
    }
    if (step.before.puzzle == position().puzzle) {
        tellChanges(*maze::place(puzzle().board, step.before.placed));
    } else {
        m_held = 0;
        emit said(title());
    }
    m_refusal.reset();
    emit moved();
    emit changed();
}

void MazeModel::refuse(maze::Refusal refusal, int square)
{
    m_refusal = refusal;
    emit changed();
    emit refused(square);
    emit said(MazeWords::refusal(refusal));
}

QString MazeModel::titleOf(const maze::Origin& origin)
{
    const int level = MazeLevels::levelOf(origin);
    return level > 0 ? MazeLevels::groups().value((level - 1) / maze::set::groupSize) + u' ' +
                           QString::number((level - 1) % maze::set::groupSize + 1)
                     : MazeWords::title(origin);
}

QString MazeModel::title() const
{
    return isReady() ? titleOf(puzzle().origin) : QString();
}

QString MazeModel::note() const
{
    const bool doubtful = isReady() && !puzzle().solution.arrows;
    return doubtful                    ? MazeWords::verdict(puzzle().solution)
           : level() > 0 && isLesson() ? MazeLevels::ideaOf(level())
                                       : MazeWords::note(puzzle().origin);
}

int MazeModel::number() const
{
    return maze::numberOf(puzzle().origin.id);
}

int MazeModel::level() const
{
    return MazeLevels::levelOf(puzzle().origin);
}

bool MazeModel::isLesson() const
{
    return level() % maze::set::groupSize == 1 ||
           (number() > 0 && maze::catalogue()[number() - 1].isLesson());
}

QList<int> MazeModel::left() const
{
    const auto loose = laid().loose;
    return {loose.begin(), loose.end()};
}

int MazeModel::held() const
{
    const QList<int> counts = left();
    const auto safe = m_held == 0 && (isLesson() || level() > 0)
                          ? maze::safeFirstArrow(puzzle().board)
                          : std::nullopt;
    const int wanted = safe ? static_cast<int>(*safe) : std::max(1, m_held);
    for (int i = 0; i < 4; ++i) {
        if (const int slot = (wanted - 1 + i) % 4; counts[slot] > 0) {
            return slot + 1;
        }
    }
    return 0;
}

QString MazeModel::obstacle() const
{
    const auto ride = maze::setOff(laid());
    return ride ? QString() : MazeWords::refusal(ride.error());
}

QString MazeModel::refusal() const
{
    return m_refusal ? MazeWords::refusal(*m_refusal) : QString();
}

void MazeModel::hold(int arrow)
{
    if (left().value(arrow - 1) == 0) {
        refuse(maze::Refusal::NoneLeft, -1);
        return;
    }
    m_held = arrow;
    m_refusal.reset();
    emit changed();
    emit said(MazeWords::kind(maze::directions[arrow - 1]));
}

void MazeModel::tap(int square)
{
    if (ownAt(square)) {
        takeBack(square);
    } else {
        place(square, held());
    }
}

void MazeModel::place(int square, int arrow)
{
    put(position().placed, {square, static_cast<maze::Square>(arrow)});
}

void MazeModel::shift(int from, int to)
{
    if (const auto arrow = ownAt(from)) {
        put(without(position().placed, from), {to, arrow->direction});
    }
}

void MazeModel::takeBack(int square)
{
    if (const auto arrow = ownAt(square)) {
        m_held = static_cast<int>(arrow->direction);
        std::ignore = m_session.play(without(position().placed, square));
    }
}

std::optional<maze::Arrow> MazeModel::ownAt(int square) const
{
    for (const maze::Arrow& arrow : position().placed) {
        if (arrow.square == square) {
            return arrow;
        }
    }
    return std::nullopt;
}

void MazeModel::put(maze::Arrows arrows, maze::Arrow arrow)
{
    arrows = without(std::move(arrows), arrow.square);
    arrows.push_back(arrow);
    const auto board = maze::place(puzzle().board, arrows);
    if (!board) {
        refuse(board.error(), arrow.square);
    } else if (*board != laid()) {
        std::ignore = m_session.play(arrows);
        emit arrowPlaced();
    }
}

void MazeModel::tellChanges(const maze::Board& before)
{
    const maze::Board now = laid();
    for (int square = 0; square < now.size(); ++square) {
        if (now.squares[square] != before.squares[square]) {
            emit said(MazeWords::thing(MazeWords::kind(now.squares[square]), square, now.width));
        }
    }
}
