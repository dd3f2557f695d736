#include "games/yard/yard_coach.h"

#include "games/yard/yard_words.h"

YardCoach::Advice YardCoach::adviceFor(const YardModel& model)
{
    const int due = model.dueWagon();
    const QString dueTrack = YardWords::letter(yard::trackOf(model.state(), due));
    if (model.pickedWagon() == due) {
        return {tr("Now tap the departure track to send it off."),
                YardWords::letter(yard::departure)};
    }
    if (model.pickedWagon() > 0) {
        return {tr("Tap a marked track to park it. The last wagon in is the first out.")};
    }
    if (yard::dueMove(model.state())) {
        return {due == 1 ? tr("Wagon 1 is free to leave. Tap its track.")
                         : tr("Wagon %1 is free. Tap its track twice to send it off.").arg(due),
                dueTrack};
    }
    if (model.state().count == 0) {
        return {tr("Wagon 1 must leave first. Tap the train to pick up its end wagon."), dueTrack};
    }
    if (due == 1) {
        return {tr("Good. Clear the way to wagon 1. Undo is always free."), dueTrack};
    }
    return {tr("Now free wagon %1. Fewer moves earn more stars.").arg(due), dueTrack};
}
