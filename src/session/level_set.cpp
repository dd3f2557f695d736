#include "session/level_set.h"

LevelSet::LevelSet(Source source, StarLedger& stars, const OwnBests& bests,
                   const Settings& settings, QString save, QObject* parent)
    : QObject(parent), m_source(std::move(source)), m_stars(stars), m_bests(bests),
      m_settings(settings), m_save(std::move(save))
{
}

QString LevelSet::titleOfGroup(int level) const
{
    return m_source.groups().value((level - 1) / groupSize());
}

int LevelSet::bestOf(int level) const
{
    // Stars tell the count too, where they were earned before solutions were kept.
    const OwnBests::Best byStars{starsOf(level) > 1 ? parOf(level) + 3 - starsOf(level) : 0};
    const OwnBests::Best kept = m_bests.of(codeOf(level));
    return (byStars.beats(kept) ? byStars : kept).moves;
}

int LevelSet::countOf(int stars) const
{
    int found = 0;
    for (int level = 1; level <= count(); ++level) {
        found += starsOf(level) >= stars ? 1 : 0;
    }
    return found;
}

int LevelSet::toOpen(int level) const
{
    int unsolved = 0;
    for (int earlier = 1; earlier < level; ++earlier) {
        unsolved += starsOf(earlier) == 0 ? 1 : 0;
    }
    return starsOf(level) > 0 || m_settings.allOpen() ? 0 : std::max(0, unsolved + 1 - keptOpen);
}

int LevelSet::nextAfter(int level) const
{
    for (int step = 0; step < count(); ++step) {
        if (const int next = (level + step) % count() + 1; starsOf(next) == 0 && isOpen(next)) {
            return next;
        }
    }
    return level == count() || level == m_finishedBy ? 0 : level + 1;
}

QString LevelSet::nextText(int level) const
{
    //: Leads to the ending, once every level is solved.
    return nextAfter(level) > 0 ? tr("Next level") : tr("Finish");
}

void LevelSet::record(int level, int stars)
{
    const bool wasLast = starsOf(level) == 0 && countOf(1) == count() - 1;
    m_stars.earn(m_save, QString::number(level), stars);
    m_finishedBy = wasLast ? level : m_finishedBy;
}
