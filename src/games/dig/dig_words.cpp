#include "games/dig/dig_words.h"

#include "text/grid_words.h"

#include <QLocale>

QString DigWords::kindOf(int kind)
{
    //: For a screen reader: the kinds of block, named for their patterns.
    constexpr std::array names{QT_TR_NOOP("Brick"), QT_TR_NOOP("Wave"),    QT_TR_NOOP("Sun"),
                               QT_TR_NOOP("Leaf"),  QT_TR_NOOP("Crystal"), QT_TR_NOOP("Pebbles"),
                               QT_TR_NOOP("Cross"), QT_TR_NOOP("Rock"),    QT_TR_NOOP("Rubble")};
    return kind >= 1 && kind <= std::ssize(names) ? tr(names[kind - 1]) : QString();
}

QString DigWords::block(int kind, int cell, int side)
{
    return GridWords::thing(kindOf(kind), cell, side);
}

QString DigWords::queue(const dig::Cells& queues, int column, int side)
{
    QStringList kinds;
    for (int at = column; queues[at] != dig::hole; at += side) {
        kinds.append(kindOf(queues[at]));
    }
    //: For a screen reader. %1 is a list of blocks.
    return tr("Next to fall: %1").arg(QLocale().createSeparatedList(kinds << kindOf(dig::rubble)));
}

QString DigWords::aim(dig::Aim aim)
{
    return QStringList{tr("The next slide should break rock"),
                       tr("The next slide should line up four alike"),
                       tr("The next slide should start a chain"), tr("The next slide should dig"),
                       tr("The next slide digs nothing, but prepares one that does")}
        .value(static_cast<int>(aim));
}

QString DigWords::forecast(const dig::State& state, const dig::Outcome& outcome)
{
    const int layers = dig::layersLeft(state.relics) - dig::layersLeft(outcome.state.relics);
    const QString gain = state.relics.empty()
                             ? tr("Points: %1").arg(outcome.state.score - state.score)
                         : dig::isWon(outcome.state) ? tr("The last layer comes off")
                         : layers > 0 ? tr("%n layer(s) will come off", nullptr, layers)
                                      : tr("No layer comes off");
    //: Said while a line is held. A wave is one round of sets that vanish.
    return tr("Let go for %n wave(s)", nullptr, static_cast<int>(outcome.waves.size())) + u'\n' +
           gain;
}

QString DigWords::earned(int slides)
{
    return slides > 0 ? tr("%n slide(s) earned", nullptr, slides) : QString();
}

QString DigWords::story(int kind)
{
    //: A line about each relic on the shelf.
    return QStringList{tr("Dropped by someone running for the very first train."),
                       tr("From the horse that shunted here before any engine."),
                       tr("It fits no door in the station. We have tried them all."),
                       tr("The stationmaster's dog denies everything."),
                       tr("Chipped from flint, long before there was iron for rails."),
                       tr("Mended twice, so somebody loved it."),
                       tr("This hill was once the bottom of a warm sea."),
                       tr("It rang for departures until the day it left too."),
                       tr("The words inside say only: wait for me."),
                       tr("Stopped at ten past four. Right twice a day, like the timetable."),
                       tr("One dent, and we hope that it did its job."),
                       tr("No king is known to have changed trains here."),
                       tr("One blast for the guard, two for lunch."),
                       tr("It showed green to the last, being full of moss."),
                       tr("Valid for one journey. Not this one."),
                       tr("The tea in it has gone cold."),
                       tr("It held the first rail. It is off duty now."),
                       tr("Somebody has been looking for these ever since."),
                       tr("Most of its teeth are still its own."),
                       tr("It points north, or at the nearest rail."),
                       tr("A long way from any harbour."),
                       tr("The note inside asks for the bottle back."),
                       tr("The fly in it has missed every train so far."),
                       tr("Made by a child who wanted to be a shunter.")}
        .value(kind);
}

QString DigWords::relic(int kind)
{
    //: The relics that are dug up.
    const QStringList names{tr("Coin"),       tr("Horseshoe"),    tr("Key"),    tr("Bone"),
                            tr("Arrowhead"),  tr("Jug"),          tr("Fossil"), tr("Bell"),
                            tr("Ring"),       tr("Pocket watch"), tr("Helmet"), tr("Crown"),
                            tr("Whistle"),    tr("Lantern"),      tr("Ticket"), tr("Teapot"),
                            tr("Rail spike"), tr("Spectacles"),   tr("Cog"),    tr("Compass"),
                            tr("Anchor"),     tr("Bottle"),       tr("Amber"),  tr("Toy engine")};
    return names.value(kind);
}

QString DigWords::buried(const dig::Relic& relic)
{
    //: %1 is a relic, such as "Coin".
    return relic.layers == 0 ? tr("Found: %1").arg(DigWords::relic(relic.kind))
                             : tr("A relic under %n layer(s)", "", relic.layers);
}

QString DigWords::hint(int from, int to, int side, bool wins)
{
    const QString slide =
        from / side == to / side
            ? GridWords::located(tr("Slide the block on row %1, column %2 to column %3"), from,
                                 side)
                  .arg(to % side + 1)
            : GridWords::located(tr("Slide the block on row %1, column %2 to row %3"), from, side)
                  .arg(to / side + 1);
    //: %1 is a sentence that names a slide.
    return wins ? slide : tr("No way to win from here was found. %1").arg(slide);
}

QString DigWords::chain(const QList<int>& scores)
{
    if (scores.size() == 1) {
        return tr("Points: %1").arg(scores.constFirst());
    }
    QStringList parts;
    for (const int score : scores) {
        parts.append(QString::number(score));
    }
    //: %1 is the number of waves, and %2 their points, such as "30 + 60".
    return tr("Chain of %1: %2").arg(scores.size()).arg(parts.join(" + "));
}
