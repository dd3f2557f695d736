#include "session/own_bests.h"

#include "session/puzzle_log.h"
#include "storage/history_json.h"

#include <QCoreApplication>
#include <QJsonArray>

bool OwnBests::Best::beats(const Best& other) const
{
    return moves > 0 && (other.moves == 0 || std::pair(moves, code.isEmpty()) <
                                                 std::pair(other.moves, other.code.isEmpty()));
}

SaveKind OwnBests::kind(const QString& group)
{
    const auto merged = [](All ours, const All& theirs) {
        for (const auto& [key, best] : theirs.asKeyValueRange()) {
            if (best.beats(ours.value(key))) {
                ours[key] = best;
            }
        }
        return ours;
    };
    return SaveKind::of(group + "-solutions", read, write, merged).titled([] {
        return QCoreApplication::translate("OwnBests", "Your best solutions");
    });
}

OwnBests::OwnBests(SaveFolder& saves, const QString& group) : m_saves(saves), m_kind(kind(group))
{
    saves.declare({m_kind});
    m_all = saves.read(m_kind.name, read).value_or(All());
}

OwnBests::Best OwnBests::of(const std::string& puzzle) const
{
    return m_all.value(PuzzleLog::keyOf({}, puzzle));
}

void OwnBests::improve(const std::string& puzzle, const Best& best)
{
    if (best.beats(of(puzzle))) {
        m_all[PuzzleLog::keyOf({}, puzzle)] = best;
        m_saves.merge(m_kind.name,
                      [ours = m_all, merged = m_kind.merged](const QJsonObject& onDisk) {
                          return merged(onDisk, write(ours));
                      });
    }
}

std::optional<OwnBests::All> OwnBests::read(const QJsonObject& json)
{
    const QJsonObject byKey = json["solutions"].toObject();
    All all;
    for (const QString& key : byKey.keys()) {
        all[key] = {byKey[key][0].toInt(), byKey[key][1].toString()};
        if (all[key].moves == 0 || !storage::isCount(all[key].moves)) {
            return std::nullopt;
        }
    }
    return json["solutions"].isObject() ? std::optional(all) : std::nullopt;
}

QJsonObject OwnBests::write(const All& all)
{
    QJsonObject byKey;
    for (const auto& [key, best] : all.asKeyValueRange()) {
        byKey[key] = QJsonArray{best.moves, best.code};
    }
    return {{"solutions", byKey}};
}
