#include "games/yard/yard_lessons.h"

#include "games/yard/yard_saves.h"
#include "games/yard/yard_words.h"

YardLessons::YardLessons(YardModel& yard, SaveFolder& saves, QObject* parent)
    : QObject(parent), m_yard(yard), m_stars(saves, yard_saves::lessonStarsName, Bests::stars)
{
    connect(&yard, &YardModel::realGameChanged, this, [this] {
        if (m_yard.setup().mode == yard::Mode::Lesson && m_yard.stars() > 0) {
            m_stars.improve(QString::number(m_yard.setup().level), m_yard.stars());
        }
    });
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
    m_yard.begin(yard::lessonSetup(static_cast<yard::Lesson>(std::clamp(lesson, 1, count()))),
                 Session<yard::Position>::Undo::Nowhere);
}

void YardLessons::stepAsideFor(int lesson)
{
    const QString mode = m_yard.session().mode();
    open(lesson);
    m_wayBack = mode;
}

int YardLessons::next() const
{
    return m_wayBack.isEmpty() && m_yard.level() < count() ? m_yard.level() + 1 : 0;
}
