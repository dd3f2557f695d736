#include "games/yard/yard_coach.h"

#include "games/yard/yard_words.h"

YardCoach::YardCoach(YardModel& yard, Settings& settings, QObject* parent)
    : QObject(parent), m_yard(yard), m_settings(settings)
{
    connect(&yard, &YardModel::changed, this, &YardCoach::changed);
    connect(&settings, &Settings::changed, this, &YardCoach::changed);
    connect(&yard, &YardModel::realGameChanged, this, [this] {
        if (m_yard.mode() == YardModel::Mode::Run && m_yard.phase() == YardModel::Phase::Solved) {
            skip();
        }
    });
}

bool YardCoach::isActive() const
{
    return !m_settings.isCoachedIn("yard") && m_yard.mode() == YardModel::Mode::Run &&
           m_yard.level() == 1 && m_yard.phase() == YardModel::Phase::Playing &&
           !m_yard.isPractising();
}

YardCoach::Advice YardCoach::advise() const
{
    const int due = m_yard.dueWagon();
    const QString dueTrack = YardWords::letter(yard::trackOf(m_yard.state(), due));
    if (m_yard.pickedWagon() == due) {
        return {tr("Now tap the departure track to send it off."),
                YardWords::letter(yard::departure)};
    }
    if (m_yard.pickedWagon() > 0) {
        return {tr("Tap a marked track to park it. The last wagon in is the first out.")};
    }
    if (yard::dueMove(m_yard.state())) {
        return {due == 1 ? tr("Wagon 1 is free to leave. Tap its track.")
                         : tr("Wagon %1 is free. Tap its track twice to send it off.").arg(due),
                dueTrack};
    }
    if (m_yard.moves() == 0) {
        return {tr("Wagon 1 must leave first. Tap the train to pick up its end wagon."), dueTrack};
    }
    if (due == 1) {
        return {tr("Good. Clear the way to wagon 1. Undo is always free."), dueTrack};
    }
    return {tr("Now free wagon %1. Fewer moves earn more stars.").arg(due), dueTrack};
}
