#include "games/goods/goods_review.h"

#include "games/goods/goods_words.h"

#include <algorithm>

namespace {

constexpr int tracksAndRound = goods::maxTracks + 1;

int numberOf(goods::Move move)
{
    return (move.taken + goods::maxWagons) * tracksAndRound + move.track;
}

goods::Move moveOf(int number)
{
    return {number % tracksAndRound, number / tracksAndRound - goods::maxWagons};
}

std::vector<int> numbersOf(const std::vector<goods::Move>& moves)
{
    std::vector<int> numbers(moves.size());
    std::transform(moves.begin(), moves.end(), numbers.begin(), numberOf);
    return numbers;
}

std::vector<goods::Move> movesIn(std::span<const int> numbers)
{
    std::vector<goods::Move> moves(numbers.size());
    std::transform(numbers.begin(), numbers.end(), moves.begin(), moveOf);
    return moves;
}

} // namespace

GoodsReview::GoodsReview(GoodsModel& yard, QObject* parent)
    : MoveReview(goods::standardStates, parent), m_yard(yard)
{
    connect(&yard, &GoodsModel::stepped, this, &GoodsReview::follow);
}

bool GoodsReview::isPossible() const
{
    const std::optional<goods::Game>& game = m_yard.session().realGame();
    return game && m_yard.puzzle().solution.proven && goods::isWon(game->current()) &&
           std::ssize(ownMoves()) == game->current().state.count;
}

std::optional<goods::Move> GoodsReview::advised() const
{
    if (showsSolution() && current() >= 0 && current() < rowCount()) {
        return moveOf(shownMoves()[current()]);
    }
    const auto move = better();
    return move ? std::optional(moveOf(*move)) : std::nullopt;
}

MoveReview::Moves GoodsReview::ownMoves() const
{
    const std::optional<goods::Game>& game = m_yard.session().realGame();
    return game ? numbersOf(goods::movesOf(*game)) : Moves();
}

MoveReview::Moves GoodsReview::practisedMoves() const
{
    const std::optional<goods::Game>& game = m_yard.session().game();
    return game ? numbersOf(goods::movesOf(*game)) : Moves();
}

core::Line<int> GoodsReview::solution() const
{
    return {numbersOf(m_yard.puzzle().solution.moves), m_yard.puzzle().solution.proven};
}

MoveReview::Judge GoodsReview::judgeOf(const Moves& moves) const
{
    return [puzzle = m_yard.position().puzzle,
            played = movesIn(moves)](const core::Budget& budget) {
        Verdicts verdicts;
        for (const auto& [cost, instead, best, worse] : goods::review(*puzzle, played, budget)) {
            verdicts.push_back({cost, instead ? std::optional(numberOf(*instead)) : std::nullopt,
                                numbersOf(best), numbersOf(worse)});
        }
        return verdicts;
    };
}

void GoodsReview::practise(const Moves& moves, int cursor)
{
    m_yard.practise(goods::replayOf(m_yard.position(), movesIn(moves), cursor));
}

std::optional<goods::State> GoodsReview::before(int row) const
{
    const goods::Job& job = m_yard.puzzle().job;
    const auto state =
        goods::moveAll(job.yard, job.start, movesIn(std::span(shownMoves()).first(row)));
    return state && !goods::refusalOf(job.yard, *state, moveOf(shownMoves()[row]))
               ? std::optional(*state)
               : std::nullopt;
}

MoveReview::Label GoodsReview::labelOf(int row) const
{
    const goods::Move move = moveOf(shownMoves()[row]);
    Label label{.track = move.runsRound() ? QString() : QString::number(move.track),
                .fetches = move.taken > 0};
    if (const auto state = before(row)) {
        for (const goods::Wagon wagon : goods::cutOf(m_yard.yard(), *state, move)) {
            label.wagons.prepend(QChar::fromLatin1(wagon));
        }
    }
    return label;
}

QString GoodsReview::sentenceOf(int row) const
{
    const auto state = before(row);
    if (!state) {
        return {};
    }
    //: For a screen reader. %2 is a move, such as "Fetch A from track 1".
    return tr("Move %1: %2")
        .arg(row + 1)
        .arg(GoodsWords::move(m_yard.yard(), *state, moveOf(shownMoves()[row])));
}

QString GoodsReview::adviceFor(int move) const
{
    //: %1 is a move, such as "Fetch A from track 1".
    return tr("Better: %1").arg(GoodsWords::move(m_yard.yard(), m_yard.state(), moveOf(move)));
}

QString GoodsReview::reasonFor(const core::Verdict<int>& mistake) const
{
    return GoodsWords::reason(goods::whyWorse(m_yard.yard(), m_yard.state(), movesIn(mistake.worse),
                                              movesIn(mistake.best)));
}
