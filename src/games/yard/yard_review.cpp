#include "games/yard/yard_review.h"

#include "games/yard/yard_words.h"

#include <algorithm>

namespace {

static_assert(YardReview::CostRole == MoveReview::costRole);

int numberOf(yard::Move move)
{
    return move.from.name << 8 | move.to.name;
}

yard::Move moveOf(int number)
{
    return {{static_cast<char>(number >> 8)}, {static_cast<char>(number)}};
}

std::vector<int> numbersOf(const std::vector<yard::Move>& moves)
{
    std::vector<int> numbers(moves.size());
    std::transform(moves.begin(), moves.end(), numbers.begin(), numberOf);
    return numbers;
}

std::vector<yard::Move> movesIn(std::span<const int> numbers)
{
    std::vector<yard::Move> moves(numbers.size());
    std::transform(numbers.begin(), numbers.end(), moves.begin(), moveOf);
    return moves;
}

} // namespace

YardReview::YardReview(YardModel& yard, QObject* parent)
    : MoveReview(core::Budget::standard, parent), m_yard(yard)
{
    connect(&yard, &YardModel::stepped, this, &YardReview::follow);
}

QVariant YardReview::data(const QModelIndex& index, int role) const
{
    if (role < WagonRole || role > ToRole || !checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return MoveReview::data(index, role);
    }
    const yard::Move move = moveOf(shownMoves()[index.row()]);
    return role == WagonRole ? QVariant(wagonOf(index.row()))
                             : YardWords::letter(role == FromRole ? move.from : move.to);
}

QHash<int, QByteArray> YardReview::roleNames() const
{
    QHash<int, QByteArray> names = MoveReview::roleNames();
    names.insert({{WagonRole, "wagon"}, {FromRole, "from"}, {ToRole, "to"}});
    return names;
}

bool YardReview::isPossible() const
{
    const std::optional<yard::Game>& game = m_yard.realGame();
    return game && m_yard.isProven() && yard::isSolved(game->current().yard) &&
           std::ssize(yard::movesOf(*game)) == game->current().yard.count;
}

QString YardReview::betterFrom() const
{
    const auto move = better();
    return move ? YardWords::letter(moveOf(*move).from) : QString();
}

QString YardReview::betterTo() const
{
    const auto move = better();
    return move ? YardWords::letter(moveOf(*move).to) : QString();
}

MoveReview::Moves YardReview::ownMoves() const
{
    const std::optional<yard::Game>& game = m_yard.realGame();
    return game ? numbersOf(yard::movesOf(*game)) : Moves();
}

MoveReview::Moves YardReview::practisedMoves() const
{
    const std::optional<yard::Game>& game = m_yard.game();
    return game ? numbersOf(yard::movesOf(*game)) : Moves();
}

core::Line<int> YardReview::solution() const
{
    if (m_yard.phase() == YardModel::Phase::Dealing) {
        return {};
    }
    return {numbersOf(m_yard.setup().puzzle.solution), m_yard.isProven()};
}

MoveReview::Judge YardReview::judgeOf(const Moves& moves) const
{
    return [puzzle = m_yard.setup().puzzle, played = movesIn(moves)](const core::Budget& budget) {
        Verdicts verdicts;
        for (const core::Verdict<yard::Move>& each : yard::review(puzzle, played, budget)) {
            verdicts.push_back({each.cost,
                                each.better ? std::optional(numberOf(*each.better)) : std::nullopt,
                                numbersOf(each.best), numbersOf(each.worse)});
        }
        return verdicts;
    };
}

void YardReview::practise(const Moves& moves, int cursor)
{
    m_yard.practise(yard::replayOf(m_yard.position(), movesIn(moves), cursor));
}

MoveReview::Label YardReview::labelOf(int row) const
{
    return {{QString::number(wagonOf(row))}, YardWords::letter(moveOf(shownMoves()[row]).to)};
}

QString YardReview::sentenceOf(int row) const
{
    const auto [from, to] = moveOf(shownMoves()[row]);
    //: For a screen reader. %3 and %4 are the names of tracks: A, D or a digit.
    return tr("Move %1: wagon %2 from %3 to %4")
        .arg(row + 1)
        .arg(wagonOf(row))
        .arg(YardWords::letter(from), YardWords::letter(to));
}

QString YardReview::adviceFor(int move) const
{
    const auto [from, to] = moveOf(move);
    return YardWords::betterMove(yard::wagonsOn(m_yard.state(), from).back(), to);
}

QString YardReview::reasonFor(const core::Verdict<int>& mistake) const
{
    return YardWords::reason(whyWorse(mistake));
}

QString YardReview::lesson() const
{
    const auto fitting = fittingLesson();
    return fitting ? YardWords::lessonTitle(*fitting) : QString();
}

void YardReview::takeLesson()
{
    if (const auto fitting = fittingLesson()) {
        emit lessonWanted(static_cast<int>(*fitting));
    }
}

std::optional<yard::Reason> YardReview::whyWorse(const core::Verdict<int>& mistake) const
{
    return yard::whyWorse(m_yard.state(), movesIn(mistake.worse), movesIn(mistake.best));
}

std::optional<yard::Lesson> YardReview::fittingLesson() const
{
    if (!isOpen() || mistake() == nullptr || m_yard.mode() == YardModel::Mode::Lesson) {
        return std::nullopt;
    }
    return yard::lessonFor(whyWorse(*mistake()), moveOf(mistake()->best.front()));
}

int YardReview::wagonOf(int row) const
{
    const std::vector<yard::Move> moves = movesIn(std::span(shownMoves()).first(row + 1));
    const auto after = yard::moveAll(m_yard.setup().puzzle.yard, moves);
    return after ? yard::wagonsOn(*after, moves.back().to).back() : 0;
}
