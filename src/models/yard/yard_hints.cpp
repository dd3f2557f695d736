#include "models/yard/yard_hints.h"

#include "models/yard/yard_words.h"

YardHints::YardHints(YardModel& yard, QObject* parent) : QObject(parent), m_yard(yard)
{
    connect(&yard, &YardModel::stepped, this, &YardHints::follow);
    follow({});
}

int YardHints::wagon() const
{
    const auto move = shownMove(1);
    return move ? yard::wagonsOn(m_yard.state(), move->from).back() : 0;
}

QString YardHints::from() const
{
    const auto move = shownMove(1);
    return move ? YardWords::letter(move->from) : QString();
}

QString YardHints::to() const
{
    const auto move = shownMove(2);
    return move ? YardWords::letter(move->to) : QString();
}

QString YardHints::message() const
{
    if (const auto move = shownMove(2)) {
        return YardWords::advice(wagon(), move->to);
    }
    if (!shownMove(1) || !m_line) {
        return {};
    }
    return m_line->proven
               ? tr("Move wagon %1. Ask again to see where").arg(wagon())
               : tr("The best way found moves wagon %1. Ask again to see where").arg(wagon());
}

YardHints::Reach YardHints::reach() const
{
    if (!wantsLiveMark() || !m_line) {
        return Reach::Unknown;
    }
    if (m_yard.moves() + m_line->length() <= m_yard.par()) {
        return Reach::Within;
    }
    return m_line->proven ? Reach::Lost : Reach::Unknown;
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
        m_asked = both ? 2 : std::min(m_asked + 1, 2);
        update();
    }
}

void YardHints::dismiss()
{
    m_asked = 0;
    update();
}

std::optional<yard::Move> YardHints::shownMove(int half) const
{
    if (m_asked < half || !m_settled || !m_line || m_line->moves.empty()) {
        return std::nullopt;
    }
    return m_line->moves.front();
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
    m_search.cancel();
    m_asked = 0;
    if (m_yard.moves() == 0) {
        m_line = {m_yard.setup().puzzle.solution, m_yard.isProven()};
        m_settled = true;
    } else if (moves.empty() || !m_line) {
        m_line.reset();
        m_settled = false;
    } else {
        for (const yard::Move move : moves) {
            const int before = m_line->length();
            m_line = yard::followed(std::move(*m_line), move);
            m_settled = m_settled && m_line->length() < before;
        }
    }
    update();
}

void YardHints::update()
{
    if (m_settled || (m_asked == 0 && !wantsLiveMark())) {
        m_search.cancel();
    } else if (!m_search.isRunning()) {
        m_search.start(
            [state = m_yard.state(), known = m_line](const core::Budget& budget) {
                return yard::bestLine(state, known, budget);
            },
            [this](const yard::Line& line) {
                m_line = line;
                m_settled = true;
                update();
            },
            m_states);
    }
    const bool tells = (shownMove(1) && wagonTells()) || (shownMove(2) && moveTells());
    // Before the first move the live mark tells nothing.
    if ((tells && !m_isFree()) ||
        (wantsLiveMark() && m_yard.moves() > 0 && !m_yard.isPractising())) {
        m_yard.markHelpSeen();
    }
    emit changed();
}
