#include "session/move_review.h"

#include <algorithm>

namespace {

bool isMistake(const core::Verdict<int>& verdict)
{
    return verdict.cost > 0;
}

} // namespace

MoveReview::MoveReview(std::uint64_t states, QObject* parent)
    : QAbstractListModel(parent), m_states(states)
{
}

int MoveReview::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.moves.size());
}

QVariant MoveReview::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    switch (role) {
    case costRole:
        return m_shown.verdicts[index.row()].cost.value_or(-1);
    case wagonsRole:
        return labelOf(index.row()).wagons;
    case trackRole:
        return labelOf(index.row()).track;
    case fetchesRole:
        return labelOf(index.row()).fetches;
    case sentenceRole:
        return sentenceOf(index.row());
    default:
        return {};
    }
}

QHash<int, QByteArray> MoveReview::roleNames() const
{
    return {{costRole, "cost"},
            {wagonsRole, "wagons"},
            {trackRole, "track"},
            {fetchesRole, "fetches"},
            {sentenceRole, "sentence"}};
}

int MoveReview::firstMistake() const
{
    const Verdicts& all = m_shown.verdicts;
    const auto found = std::find_if(all.begin(), all.end(), isMistake);
    return found == all.end() ? -1 : static_cast<int>(found - all.begin());
}

QString MoveReview::message() const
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
    if (isSolved()) {
        return tr("Done in %n move(s)", nullptr, static_cast<int>(practisedMoves().size()));
    }
    if (m_current < 0 || m_current >= rowCount()) {
        return tr("This is practice: it changes no result");
    }
    if (m_showsSolution) {
        return (solution().proven ? tr("The shortest solution: %1 of %2 played")
                                  : tr("The best solution found: %1 of %2 played"))
            .arg(m_current)
            .arg(rowCount());
    }
    const std::optional<int> cost = m_shown.verdicts[m_current].cost;
    if (const auto move = better()) {
        return tr("Move %1 made the way %n move(s) longer", nullptr, cost.value_or(0))
                   .arg(m_current + 1) +
               u'\n' + adviceFor(*move);
    }
    return (cost ? tr("Move %1 was as good as any") : tr("Move %1 was too hard to judge"))
        .arg(m_current + 1);
}

void MoveReview::showOwnMoves()
{
    if (!isPossible()) {
        return;
    }
    if (!hasOwnMoves()) {
        m_own = unjudged(ownMoves());
        // The job's budget only scales its progress, which counts moves.
        m_judging.start(
            [judge = judgeOf(m_own.moves), states = m_states](const core::Budget& budget) {
                return judge({states, budget.stop, budget.spent});
            },
            [this](const Verdicts& verdicts) {
                m_own.verdicts = verdicts;
                if (!m_showsSolution) {
                    show(m_own);
                }
                follow();
            },
            m_own.moves.size());
    }
    m_showsSolution = false;
    show(m_own);
    m_overview = true;
    practise(m_shown.moves, 0);
}

void MoveReview::showSolution()
{
    if (const Moves moves = solution().moves; !moves.empty()) {
        m_showsSolution = true;
        show(unjudged(moves));
        markHelpSeen();
        select(0);
    }
}

void MoveReview::select(int row)
{
    if (row >= 0 && row < rowCount()) {
        m_overview = false;
        practise(m_shown.moves, row);
    }
}

QString MoveReview::reason() const
{
    return isOpen() && mistake() != nullptr ? reasonFor(*mistake()) : QString();
}

const core::Verdict<int>* MoveReview::mistake() const
{
    return m_overview || m_current < 0 || m_current >= rowCount() ||
                   !m_shown.verdicts[m_current].better
               ? nullptr
               : &m_shown.verdicts[m_current];
}

std::optional<int> MoveReview::better() const
{
    return mistake() != nullptr ? mistake()->better : std::nullopt;
}

void MoveReview::follow()
{
    if (isOpen()) {
        const Moves played = practisedMoves();
        const Moves& shown = m_shown.moves;
        const bool onLine =
            std::mismatch(played.begin(), played.end(), shown.begin(), shown.end()).first ==
            played.end();
        m_current = onLine ? static_cast<int>(played.size()) : -1;
        m_overview = m_overview && played.empty();
        if (better()) {
            markHelpSeen();
        }
    } else if (rowCount() > 0) {
        m_judging.cancel();
        m_own = {};
        m_showsSolution = false;
        show({});
    }
    emit changed();
}

MoveReview::Rows MoveReview::unjudged(const Moves& moves)
{
    return {moves, Verdicts(moves.size(), {.cost = 0})};
}

QString MoveReview::summary() const
{
    const Verdicts& all = m_shown.verdicts;
    const auto mistakes = static_cast<int>(std::count_if(all.begin(), all.end(), isMistake));
    const auto unknown = static_cast<int>(
        std::count_if(all.begin(), all.end(), [](const auto& each) { return !each.cost; }));
    QStringList lines;
    if (mistakes > 0) {
        lines.append(
            tr("%n move(s) could have been better. Tap a red one to see why", nullptr, mistakes));
    }
    if (unknown > 0) {
        lines.append(tr("%n move(s) could not be judged (?)", nullptr, unknown));
    }
    return lines.isEmpty() ? tr("Every move was as good as any") : lines.join(u'\n');
}

void MoveReview::show(Rows rows)
{
    beginResetModel();
    m_shown = std::move(rows);
    m_current = -1;
    endResetModel();
}
