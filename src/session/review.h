#pragma once

#include "core/solution_code.h"
#include "session/move_review.h"
#include "session/session.h"

// A game's solution and, if its positions keep their steps, the review of a player's moves.
template <core::Rules R>
class Review final : public MoveReview {
public:
    using Position = R::Position;
    using Move = R::Move;
    using Verdict = core::Verdict<Move>;

    // Each takes the position before the move. A game without a review needs none of them.
    struct Words {
        Label (*label)(const Position&, Move, int number) = nullptr;
        QString (*advice)(const Position&, Move better) = nullptr;
        QString (*reason)(const Position&, const Verdict&) = nullptr;
    };

    Review(Session<R>& session, QObject* parent, Words words = {})
        : MoveReview(session, parent), m_session(session), m_words(words)
    {
    }

    // The budget of the search from each position.
    std::uint64_t states = R::searchStates;

    bool isPossible() const override
    {
        const core::Standing real = m_session.realStanding();
        return R::keepsSteps && real.won && real.parIs == core::Standing::Par::Proven &&
               std::ssize(movesOf(m_session.realGame())) == real.moves;
    }

    bool hasSolution() const override { return !solution().moves.empty(); }
    bool hasOwnMoves() const override { return R::keepsSteps && !m_own.moves.empty(); }
    Move moveAt(int row) const { return m_shown.at(row); }
    // Null unless a better move is in sight.
    const Verdict* mistake() const { return showsBetter() ? &m_own.verdicts[current()] : nullptr; }
    std::optional<Move> better() const { return showsBetter() ? mistake()->better : std::nullopt; }

    // The solution's next move, or the better one.
    std::optional<Move> advised() const
    {
        return showsSolution() && current() >= 0 && current() < rowCount() ? m_shown[current()]
                                                                           : better();
    }

    QString reason() const override
    {
        return showsBetter() ? m_words.reason(m_session.current(), *mistake()) : QString();
    }

    void showOwnMoves() override
    {
        if (!hasOwnMoves() && isPossible()) {
            m_own.moves = movesOf(m_session.realGame());
        }
        if (hasOwnMoves()) {
            if (m_own.verdicts.empty() && !isThinking()) {
                judge(m_own.moves);
            }
            m_shows = Shown::OwnMoves;
            show(m_own.moves);
            m_overview = true;
            practise(0);
        }
    }

    void showSolution() override
    {
        const auto [moves, proven] = solution();
        replay(moves, proven ? Shown::Shortest : Shown::BestFound);
    }

    QString ownCode() const override
    {
        core::MoveNumbers numbers;
        if (const auto& game = m_session.realGame()) {
            std::ranges::transform(R::movesOf(*game), std::back_inserter(numbers), R::numbersOf);
        }
        const QString code = QString::fromStdString(core::solutionCode(numbers));
        return countOf(code) == m_session.realStanding().moves ? code : QString();
    }

    int countOf(const QString& code) const override
    {
        if (!m_session.hasGame()) {
            return 0;
        }
        Position position = R::restarted(m_session.current());
        for (const Move& move : movesIn(code)) {
            const auto next = R::played(position, move);
            if (!next || R::standingOf(position).won) {
                return 0;
            }
            position = *next;
        }
        const core::Standing end = R::standingOf(position);
        return end.won ? end.moves : 0;
    }

    void showCode(const QString& code, Shown as) override
    {
        if (countOf(code) > 0) {
            if (as == Shown::OwnBest) {
                m_judging.cancel();
                m_own = {movesIn(code), {}};
            }
            replay(movesIn(code), as);
        }
    }

    void follow()
    {
        if (const auto& scratch = m_session.game(); scratch && isOpen()) {
            const std::vector<Move> played = movesOf(scratch);
            followPractice(static_cast<int>(R::keepsSteps ? played.size() : scratch->cursor()),
                           std::ranges::mismatch(played, m_shown).in1 == played.end());
        } else if (rowCount() > 0) {
            m_judging.cancel();
            m_own = {};
            m_shows = Shown::OwnMoves;
            show({});
            emit changed();
        }
    }

private:
    static std::vector<Move> movesOf(const std::optional<core::History<Position>>& game)
    {
        if constexpr (R::keepsSteps) {
            return game ? R::movesOf(*game) : std::vector<Move>();
        } else {
            return {};
        }
    }

    static std::vector<Move> movesIn(const QString& code)
    {
        std::vector<Move> moves;
        std::ranges::transform(core::readSolutionCode(code.toStdString()),
                               std::back_inserter(moves), R::moveOf);
        return moves;
    }

    void replay(const std::vector<Move>& moves, Shown as)
    {
        if (!moves.empty()) {
            m_session.takeHelp(as == Shown::OwnBest ? core::Help::None : core::Help::More);
            m_shows = as;
            show(moves);
            select(0);
            emit solutionShown();
        }
    }

    core::Line<Move> solution() const
    {
        return m_session.hasGame() && !m_session.isPreparing() ? R::solutionOf(m_session.current())
                                                               : core::Line<Move>();
    }

    void judge(const std::vector<Move>& moves)
    {
        if constexpr (R::keepsSteps) {
            // The task's own budget only scales its progress, which counts moves.
            m_judging.start(
                [any = m_session.current(), moves, each = states](const core::Budget& budget) {
                    return R::review(any, moves, {each, budget.stop, budget.spent});
                },
                [this](const std::vector<Verdict>& verdicts) {
                    m_own.verdicts = verdicts;
                    if (!showsSolution()) {
                        show(m_own.moves);
                    }
                    follow();
                    emit judged();
                },
                moves.size());
        }
    }

    void show(const std::vector<Move>& moves)
    {
        m_shown = moves;
        m_positions = {R::restarted(m_session.current())};
        QList<int> costs;
        for (const Move& move : moves) {
            const bool isJudged = !showsSolution() && !m_own.verdicts.empty();
            costs.append(isJudged ? m_own.verdicts[costs.size()].cost.value_or(-1) : 0);
            m_positions.push_back(*R::played(m_positions.back(), move));
        }
        showRows(costs);
    }

    void practise(int cursor) override
    {
        m_session.practise(core::History<Position>(m_positions, cursor));
    }

    Label labelOf(int row) const override
    {
        return m_words.label != nullptr ? m_words.label(m_positions[row], m_shown[row], row + 1)
                                        : Label();
    }

    QString advice() const override
    {
        return m_words.advice(m_session.current(), better().value_or(Move()));
    }

    Session<R>& m_session;
    Words m_words;
    struct {
        std::vector<Move> moves;
        std::vector<Verdict> verdicts;
    } m_own;
    std::vector<Move> m_shown;
    // Before each of the moves in sight, and after the last.
    std::vector<Position> m_positions;
};
