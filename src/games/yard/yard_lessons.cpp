#include "games/yard/yard_lessons.h"

#include "games/yard/yard_records.h"
#include "games/yard/yard_saves.h"
#include "games/yard/yard_words.h"

namespace {

yard::Puzzle puzzleOfLesson(int lesson)
{
    return yard::lessonSetup(static_cast<yard::Lesson>(lesson)).puzzle;
}

} // namespace

YardLessons::YardLessons(Session<yard::Rules>& session, const StarLedger& stars,
                         const OwnBests& bests, QObject* parent)
    : QObject(parent), m_session(session), m_stars(stars), m_bests(bests)
{
}

int YardLessons::starsOf(int lesson) const
{
    return m_stars.in(yard_saves::lessonStarsName).of(QString::number(lesson));
}

QVariant YardLessons::sketchOf(int lesson)
{
    return YardRecords::sketchOfYard(puzzleOfLesson(lesson).yard);
}

int YardLessons::parOf(int lesson)
{
    return puzzleOfLesson(lesson).par();
}

int YardLessons::bestOf(int lesson) const
{
    // Stars may be from before solutions were kept.
    return starsOf(lesson) == 3 ? parOf(lesson)
                                : m_bests.of(yard::codeOf(puzzleOfLesson(lesson).yard)).moves;
}

int YardLessons::count()
{
    return yard::lastLesson;
}

QString YardLessons::titleOf(int lesson)
{
    return YardWords::lessonTitle(static_cast<yard::Lesson>(lesson));
}

QString YardLessons::ideaOf(int lesson)
{
    return YardWords::lessonIdea(static_cast<yard::Lesson>(lesson));
}

void YardLessons::open(int lesson)
{
    m_wayBack.clear();
    m_session.begin(yard_saves::nameOf(yard::Mode::Lesson),
                    yard::opening(yard::lessonSetup(static_cast<yard::Lesson>(lesson))),
                    WayBack::Nowhere);
}

void YardLessons::stepAsideFor(int lesson)
{
    const QString mode = m_session.mode();
    open(lesson);
    m_wayBack = mode;
}

int YardLessons::next() const
{
    const int lesson = m_session.current().setup->level;
    return m_wayBack.isEmpty() && lesson < count() ? lesson + 1 : 0;
}
