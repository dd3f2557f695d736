#include "games/yard/yard_narrator.h"

#include "games/yard/yard_words.h"

YardNarrator::YardNarrator(YardModel& yard, QObject* parent)
    : QObject(parent), m_yard(yard), m_state(yard.state())
{
    connect(&yard, &YardModel::stepped, this, &YardNarrator::tellStep);
    connect(&yard, &YardModel::changed, this, &YardNarrator::tellPick);
    connect(&yard, &YardModel::refused, this, [this] { emit said(m_yard.refusal()); });
}

void YardNarrator::tellStep(const std::vector<yard::Move>& moves)
{
    m_picked = 0;
    for (const yard::Move move : moves) {
        emit said(sentenceFor(yard::wagonsOn(m_state, move.from).back(), move.to));
        m_state = *yard::move(m_state, move.from, move.to);
    }
    m_state = m_yard.state();
    if (moves.empty() && m_yard.phase() == YardModel::Phase::Playing) {
        emit said(tr("A yard of %n wagon(s). Wagon %1 leaves next", nullptr, m_yard.wagons())
                      .arg(m_yard.dueWagon()));
    }
}

void YardNarrator::tellPick()
{
    const int before = std::exchange(m_picked, m_yard.pickedWagon());
    if (m_picked != before && m_yard.refusal().isEmpty()) {
        emit said(m_picked > 0 ? tr("Wagon %1 picked up").arg(m_picked)
                               : tr("Wagon %1 put down").arg(before));
    }
}

QString YardNarrator::sentenceFor(yard::Wagon wagon, yard::Track to)
{
    if (to == yard::arrival) {
        return tr("Wagon %1 is on the arrival track").arg(wagon);
    }
    if (to == yard::departure) {
        return tr("Wagon %1 is on the departure track").arg(wagon);
    }
    return tr("Wagon %1 is in siding %2").arg(wagon).arg(YardWords::letter(to));
}
