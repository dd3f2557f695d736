#include "games/yard/yard_hints.h"

#include "games/yard/yard_words.h"

YardHints::YardHints(YardModel& yard, QObject* parent) : QObject(parent), m_yard(yard)
{
    connect(&yard, &YardModel::stepped, this, &YardHints::follow);
    connect(&yard, &YardModel::improved, this, [this] { follow({}); });
    follow({});
}

int YardHints::wagon() const
{
    const auto move = m_hint.shown(1);
    return move ? yard::wagonsOn(m_yard.state(), move->from).back() : 0;
}

QString YardHints::from() const
{
    const auto move = m_hint.shown(1);
    return move ? YardWords::letter(move->from) : QString();
}

QString YardHints::to() const
{
    const auto move = m_hint.shown(2);
    return move ? YardWords::letter(move->to) : QString();
}

QString YardHints::message() const
{
    if (const auto move = m_hint.shown(2)) {
        return YardWords::advice(wagon(), move->to);
    }
    const std::optional<yard::Line>& line = m_hint.line();
    if (!m_hint.shown(1) || !line) {
        return {};
    }
    return line->proven
               ? tr("Move wagon %1. Ask again to see where").arg(wagon())
               : tr("The best way found moves wagon %1. Ask again to see where").arg(wagon());
}

QString YardHints::reason() const
{
    const std::optional<yard::Line>& line = m_hint.line();
    return m_hint.shown(2) && line ? YardWords::reason(yard::whyGood(m_yard.state(), line->moves))
                                   : QString();
}

YardHints::Reach YardHints::reach() const
{
    const std::optional<yard::Line>& line = m_hint.line();
    if (!wantsLiveMark() || !line) {
        return Reach::Unknown;
    }
    if (m_yard.moves() + line->length() <= m_yard.par()) {
        return Reach::Within;
    }
    return line->proven ? Reach::Lost : Reach::Unknown;
}

bool YardHints::wagonTells() const
{
    const std::vector<yard::Move> moves = choices();
    return !moves.empty() && moves.front().from != moves.back().from;
}

bool YardHints::moveTells() const
{
    return choices().size() > 1;
}

void YardHints::setLiveMark(bool on)
{
    if (on != std::exchange(m_liveMark, on)) {
        update();
    }
}

void YardHints::ask(bool both)
{
    if (m_yard.phase() == YardModel::Phase::Playing && !isThinking()) {
        m_hint.ask(both);
        update();
    }
}

void YardHints::dismiss()
{
    m_hint.dismiss();
    update();
}

// No hint ever takes a wagon back from the departure track.
std::vector<yard::Move> YardHints::choices() const
{
    std::vector<yard::Move> moves;
    const std::vector<yard::Track> tracks = yard::tracksOf(m_yard.state());
    for (const yard::Track from : tracks) {
        for (const yard::Track to : tracks) {
            if (from != yard::departure && !yard::refusalOf(m_yard.state(), from, to)) {
                moves.push_back({from, to});
            }
        }
    }
    return moves;
}

bool YardHints::wantsLiveMark() const
{
    return m_liveMark && m_yard.isProven() && m_yard.phase() == YardModel::Phase::Playing;
}

void YardHints::follow(const std::vector<yard::Move>& moves)
{
    if (m_yard.moves() == 0) {
        m_hint.jump({{m_yard.setup().puzzle.solution, m_yard.isProven()}});
    } else if (moves.empty()) {
        m_hint.jump({});
    } else {
        for (const yard::Move move : moves) {
            m_hint.follow(move, {move.to, move.from});
        }
    }
    update();
}

void YardHints::update()
{
    m_hint.search(
        wantsLiveMark(),
        [state = m_yard.state()](const std::optional<yard::Line>& known,
                                 const core::Budget& budget) {
            return yard::bestLine(state, known, budget);
        },
        [this] { update(); }, m_states);
    const bool tells = (m_hint.shown(1) && wagonTells()) || (m_hint.shown(2) && moveTells());
    // Before the first move the live mark tells nothing.
    if ((tells && !m_isFree()) ||
        (wantsLiveMark() && m_yard.moves() > 0 && !m_yard.isPractising())) {
        m_yard.markHelpSeen();
    }
    emit changed();
}
