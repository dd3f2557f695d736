#include "cli/drawing.h"

#include "games/yard/yard_words.h"

#include <QStringList>

#include <algorithm>

namespace cli {

QString drawing(const yard::State& state)
{
    const std::vector<yard::Track> tracks = yard::tracksOf(state);
    int longest = 0;
    for (const yard::Track track : tracks) {
        longest = std::max(longest, yard::capacityOf(state, track));
    }

    QStringList lines;
    for (const yard::Track track : tracks) {
        const int capacity = yard::capacityOf(state, track);
        QString line = YardWords::letter(track) + u' ' +
                       QStringLiteral("    ").repeated(longest - capacity) + u'|';
        for (const yard::Wagon wagon : yard::wagonsOn(state, track)) {
            line += QStringLiteral("[%1]").arg(wagon, 2);
        }
        line +=
            QStringLiteral("  . ").repeated(capacity - std::ssize(yard::wagonsOn(state, track)));
        lines.append(line + (track == yard::arrival ? "--+--" : "--+"));
    }
    return lines.join(u'\n');
}

} // namespace cli
