#include "models/dig/dig_records.h"

#include "games/dig/digs.h"
#include "models/dig/dig_saves.h"
#include "models/dig/dig_words.h"

namespace {

QString relicId(int number, int kind)
{
    return QStringLiteral("%1-%2").arg(number).arg(kind);
}

} // namespace

DigRecords::DigRecords(SaveFolder& saves, QObject* parent)
    : QObject(parent), m_shelf(saves, dig_saves::relicsName, dig_saves::relicsFormat),
      m_scores(saves, dig_saves::scoresName, dig_saves::scoresFormat)
{
}

int DigRecords::bestScore() const
{
    return m_scores.of("endless");
}

int DigRecords::kindsFound() const
{
    int kinds = 0;
    for (int kind = 0; kind < dig::relicKinds; ++kind) {
        kinds += countOf(kind) > 0 ? 1 : 0;
    }
    return kinds;
}

int DigRecords::countOf(int kind) const
{
    int count = 0;
    for (int number = 1; number <= dig::lastDig; ++number) {
        count += m_shelf.of(relicId(number, kind));
    }
    return count;
}

QString DigRecords::nameOf(int kind)
{
    return DigWords::relic(kind);
}

void DigRecords::shelve(const dig::Position& position)
{
    for (const dig::Relic& relic : position.state.relics) {
        if (relic.layers == 0 && m_shelf.improve(relicId(position.puzzle->number, relic.kind), 1)) {
            emit changed();
        }
    }
}

void DigRecords::score(int points)
{
    if (m_scores.improve("endless", points)) {
        emit changed();
    }
}
