#include "models/dig/dig_words.h"

#include "text/grid_words.h"

QString DigWords::block(int kind, int cell, int side)
{
    //: For a screen reader: the kinds of block, named for their patterns.
    const QStringList names{tr("Brick"),   tr("Wave"),    tr("Sun"),  tr("Leaf"),
                            tr("Crystal"), tr("Pebbles"), tr("Cross")};
    return GridWords::thing(names.value(kind - 1), cell, side);
}

QString DigWords::relic(int kind)
{
    //: The relics that are dug up.
    const QStringList names{tr("Coin"),      tr("Horseshoe"),    tr("Key"),    tr("Bone"),
                            tr("Arrowhead"), tr("Jug"),          tr("Fossil"), tr("Bell"),
                            tr("Ring"),      tr("Pocket watch"), tr("Helmet"), tr("Crown")};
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
