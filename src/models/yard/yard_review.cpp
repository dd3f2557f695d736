#include "models/yard/yard_review.h"

#include "models/yard/yard_words.h"

#include <algorithm>

namespace {

std::vector<yard::Move> movesIn(const std::vector<yard::ReviewedMove>& rows)
{
    std::vector<yard::Move> moves(rows.size());
    std::transform(rows.begin(), rows.end(), moves.begin(),
                   [](const auto& row) { return row.move; });
    return moves;
}

std::vector<yard::ReviewedMove> rowsFor(yard::State state, const std::vector<yard::Move>& moves)
{
    std::vector<yard::ReviewedMove> rows;
    for (const yard::Move move : moves) {
        rows.push_back({move, yard::wagonsOn(state, move.from).back(), 0});
        state = *yard::move(state, move.from, move.to);
    }
    return rows;
}

bool isMistake(const yard::ReviewedMove& row)
{
    return row.cost > 0;
}

} // namespace

YardReview::YardReview(YardModel& yard, QObject* parent) : QAbstractListModel(parent), m_yard(yard)
{
    connect(&yard, &YardModel::stepped, this, &YardReview::follow);
}

int YardReview::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant YardReview::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const yard::ReviewedMove& row = m_rows[index.row()];
    switch (role) {
    case WagonRole:
        return row.wagon;
    case FromRole:
        return YardWords::letter(row.move.from);
    case ToRole:
        return YardWords::letter(row.move.to);
    case CostRole:
        return row.cost.value_or(-1);
    default:
        return {};
    }
}

QHash<int, QByteArray> YardReview::roleNames() const
{
    return {{WagonRole, "wagon"}, {FromRole, "from"}, {ToRole, "to"}, {CostRole, "cost"}};
}

bool YardReview::isPossible() const
{
    const std::optional<yard::Game>& game = m_yard.realGame();
    return game && m_yard.isProven() && yard::isSolved(game->current().yard) &&
           std::ssize(yard::movesOf(*game)) == game->current().yard.count;
}

int YardReview::firstMistake() const
{
    const auto found = std::find_if(m_rows.begin(), m_rows.end(), isMistake);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

QString YardReview::betterFrom() const
{
    const auto move = better();
    return move ? YardWords::letter(move->from) : QString();
}

QString YardReview::betterTo() const
{
    const auto move = better();
    return move ? YardWords::letter(move->to) : QString();
}

QString YardReview::message() const
{
    if (!isOpen()) {
        return {};
    }
    if (isThinking()) {
        return tr("Going through your moves…");
    }
    if (m_overview) {
        return summary();
    }
    if (yard::isSolved(m_yard.state())) {
        return tr("Done in %n move(s)", nullptr, m_yard.moves());
    }
    if (m_current < 0) {
        return tr("This is practice: it changes no result");
    }
    if (m_showsSolution) {
        return (m_yard.isProven() ? tr("The shortest solution: move %1 of %2")
                                  : tr("The best solution found: move %1 of %2"))
            .arg(m_current + 1)
            .arg(rowCount());
    }
    const std::optional<int> cost = m_rows[m_current].cost;
    if (const auto move = better()) {
        const yard::Wagon wagon = yard::wagonsOn(m_yard.state(), move->from).back();
        return tr("Move %1 made the way %n move(s) longer", nullptr, cost.value_or(0))
                   .arg(m_current + 1) +
               u'\n' + YardWords::betterMove(wagon, move->to);
    }
    return (cost ? tr("Move %1 was as good as any") : tr("Move %1 was too hard to judge"))
        .arg(m_current + 1);
}

void YardReview::showOwnMoves()
{
    const std::optional<yard::Game>& game = m_yard.realGame();
    if (!game || !isPossible()) {
        return;
    }
    if (m_ownMoves.empty()) {
        const std::vector<yard::Move> moves = yard::movesOf(*game);
        m_ownMoves = rowsFor(m_yard.setup().puzzle.yard, moves);
        // The job's budget only scales its progress, which counts moves.
        m_judging.start(
            [puzzle = m_yard.setup().puzzle, moves, states = m_states](const core::Budget& budget) {
                return yard::review(puzzle, moves, {states, budget.stop, budget.spent});
            },
            [this](const std::vector<yard::ReviewedMove>& judged) {
                m_ownMoves = judged;
                if (!m_showsSolution) {
                    setRows(judged);
                }
                follow();
            },
            moves.size());
    }
    m_showsSolution = false;
    setRows(m_ownMoves);
    m_overview = true;
    m_yard.practise(yard::replayOf(m_yard.position(), movesIn(m_rows), 0));
}

void YardReview::showSolution()
{
    if (m_yard.phase() != YardModel::Phase::Dealing) {
        m_showsSolution = true;
        setRows(rowsFor(m_yard.setup().puzzle.yard, m_yard.setup().puzzle.solution));
        m_yard.markHelpSeen();
        select(0);
    }
}

void YardReview::select(int row)
{
    if (row >= 0 && row < rowCount()) {
        m_overview = false;
        m_yard.practise(yard::replayOf(m_yard.position(), movesIn(m_rows), row));
    }
}

std::optional<yard::Move> YardReview::better() const
{
    return m_overview || m_current < 0 || m_current >= rowCount() ? std::nullopt
                                                                  : m_rows[m_current].better;
}

QString YardReview::summary() const
{
    const auto mistakes = static_cast<int>(std::count_if(m_rows.begin(), m_rows.end(), isMistake));
    const auto unjudged = static_cast<int>(
        std::count_if(m_rows.begin(), m_rows.end(), [](const auto& row) { return !row.cost; }));
    QStringList lines;
    if (mistakes > 0) {
        lines.append(tr("%n move(s) lengthened the way. Tap a marked one", nullptr, mistakes));
    }
    if (unjudged > 0) {
        lines.append(tr("%n move(s) could not be judged (?)", nullptr, unjudged));
    }
    return lines.isEmpty() ? tr("Every move was as good as any") : lines.join(u'\n');
}

void YardReview::setRows(std::vector<yard::ReviewedMove> rows)
{
    beginResetModel();
    m_rows = std::move(rows);
    m_current = -1;
    endResetModel();
}

void YardReview::follow()
{
    const std::optional<yard::Game>& game = m_yard.game();
    if (isOpen() && game) {
        const std::vector<yard::Move> played = yard::movesOf(*game);
        const std::vector<yard::Move> shown = movesIn(m_rows);
        const bool onLine =
            std::mismatch(played.begin(), played.end(), shown.begin(), shown.end()).first ==
            played.end();
        m_current = onLine ? static_cast<int>(played.size()) : -1;
        m_overview = m_overview && played.empty();
        if (better()) {
            m_yard.markHelpSeen();
        }
    } else if (!m_rows.empty()) {
        m_judging.cancel();
        m_ownMoves.clear();
        m_showsSolution = false;
        setRows({});
    }
    emit changed();
}
