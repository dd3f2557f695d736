#include "games/dig/dig_records.h"

#include "games/dig/dig_saves.h"
#include "games/dig/dig_words.h"
#include "games/dig/rules/digs.h"
#include "games/dig/rules/level_set.h"

namespace {

QString relicId(bool queued, int number, int kind)
{
    return QStringLiteral("%1%2-%3").arg(queued ? "q" : "").arg(number).arg(kind);
}

} // namespace

DigRecords::DigRecords(SaveFolder& saves, QObject* parent)
    : QObject(parent), m_shelf(saves, dig_saves::relicsName, dig_saves::relicsFormat),
      m_scores(saves, dig_saves::scoresName, dig_saves::scoresFormat)
{
}

int DigRecords::kindsFound() const
{
    int kinds = 0;
    for (int kind = 0; kind < relicKinds(); ++kind) {
        kinds += countOf(kind) > 0 ? 1 : 0;
    }
    return kinds;
}

int DigRecords::countOf(int kind) const
{
    int count = 0;
    // The shelf knows a relic by the kind in its dig's code, as dig::findsOf does.
    const int coded = kind % dig::relicKinds;
    for (int number = kind + 1; number <= std::min(kind + dig::relicKinds, dig::set::lastLevel);
         ++number) {
        count +=
            m_shelf.of(relicId(false, number, coded)) + m_shelf.of(relicId(true, number, coded));
    }
    return count;
}

QString DigRecords::nameOf(int kind)
{
    return DigWords::relic(kind);
}

QString DigRecords::storyOf(int kind)
{
    return DigWords::story(kind);
}

void DigRecords::shelve(const dig::Position& position)
{
    for (const dig::Relic& relic : position.state.relics) {
        if (relic.layers == 0 && m_shelf.improve(relicId(position.state.style == dig::Style::Queued,
                                                         position.puzzle->number, relic.kind),
                                                 1)) {
            emit changed();
        }
    }
}

void DigRecords::scoreIn(const QString& mode, int points)
{
    if (m_scores.improve(mode, points)) {
        emit changed();
    }
}
