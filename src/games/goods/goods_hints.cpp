#include "games/goods/goods_hints.h"

#include "games/goods/goods_words.h"

GoodsHints::GoodsHints(GoodsModel& yard, std::function<bool()> isFree, QObject* parent)
    : QObject(parent), m_yard(yard), m_isFree(std::move(isFree))
{
    connect(&yard, &GoodsModel::stepped, this, &GoodsHints::follow);
}

bool GoodsHints::wouldCost() const
{
    return !m_isFree() && goods::legalMoves(m_yard.yard(), m_yard.state()).size() > 1;
}

QString GoodsHints::message() const
{
    const std::optional<goods::Line>& line = m_hint.line();
    const auto move = m_hint.shown(1);
    if (!move || !line) {
        return m_hint.isAsked() && !isThinking() ? tr("No solution was found from here")
                                                 : QString();
    }
    if (m_hint.shown(2) || move->runsRound()) {
        return GoodsWords::move(m_yard.yard(), m_yard.state(), *move);
    }
    return (line->proven ? tr("Use track %1. Ask again to see which wagons")
                         : tr("The best way found uses track %1. Ask again to see which wagons"))
        .arg(move->track);
}

QString GoodsHints::reason() const
{
    const std::optional<goods::Line>& line = m_hint.line();
    return m_hint.shown(2) && line
               ? GoodsWords::reason(goods::whyGood(m_yard.yard(), m_yard.state(), line->moves))
               : QString();
}

Marking GoodsHints::marking() const
{
    const auto move = m_hint.shown(1);
    if (!move) {
        return {};
    }
    if (m_hint.shown(2) || move->runsRound()) {
        return Marking::of(m_yard.position(), std::array{*move});
    }
    return {.lane = QString::number(move->track),
            .bays = m_yard.yard().tracks[move->track - 1].places};
}

void GoodsHints::ask()
{
    if (m_yard.isPlaying() && !isThinking()) {
        const std::vector<goods::Move> moves = goods::legalMoves(m_yard.yard(), m_yard.state());
        // The track alone tells nothing if there is no other.
        m_hint.ask(!moves.empty() && moves.front().track == moves.back().track);
        m_yard.lowerAim();
        update();
    }
}

void GoodsHints::dismiss()
{
    m_hint.dismiss();
    update();
}

void GoodsHints::follow(const std::vector<goods::Move>& moves)
{
    if (m_yard.state().count == 0 && m_yard.puzzle().par() > 0) {
        m_hint.jump(m_yard.puzzle().solution);
    } else if (moves.empty()) {
        m_hint.jump({});
    } else {
        for (const goods::Move move : moves) {
            m_hint.follow(move, goods::reverseOf(move));
        }
    }
}

void GoodsHints::update()
{
    m_hint.search(
        false,
        [yard = m_yard.yard(), state = m_yard.state()](const std::optional<goods::Line>& known,
                                                       const core::Budget& budget) {
            goods::Solver solver;
            return goods::bestLine(solver, yard, state, known, budget);
        },
        [this] { update(); }, goods::standardStates);
    if (m_hint.shown(1) && wouldCost()) {
        m_yard.markHelpSeen();
    }
    emit changed();
}
