#include "storage/game_list.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace storage::game_list {
namespace {

QJsonObject jsonOf(const Entry& entry)
{
    return {{"key", entry.key},
            {"game", entry.game},
            {"unfinished", entry.unfinished},
            {"history", entry.hasHistory}};
}

qint64 bytesOf(const Entry& entry)
{
    return QJsonDocument(jsonOf(entry)).toJson(QJsonDocument::Compact).size() + 1;
}

} // namespace

Entries entriesOf(const QJsonObject& content)
{
    Entries entries;
    for (const QJsonValue each : content["games"].toArray()) {
        entries.append({each["key"].toString(), each["game"].toObject(),
                        each["unfinished"].toBool(), each["history"].toBool()});
    }
    return entries;
}

QJsonObject contentOf(const Entries& entries)
{
    QJsonArray games;
    for (const Entry& entry : entries) {
        games.append(jsonOf(entry));
    }
    return {{"games", games}};
}

Entries withinLimits(const Entries& entries, const Shorten& shorten)
{
    Entries kept;
    qint64 bytes = 0;
    for (Entry entry : entries) {
        const bool isWhole =
            kept.isEmpty() || (kept.size() < mostWhole && bytes + bytesOf(entry) <= wholeBytes);
        if (!isWhole && !entry.unfinished) {
            continue;
        }
        if (!isWhole && entry.hasHistory) {
            entry.game = shorten(entry.game);
            entry.hasHistory = false;
        }
        bytes += bytesOf(entry);
        if (bytes > mostBytes && !kept.isEmpty()) {
            break;
        }
        kept.append(entry);
    }
    return kept;
}

Entries withFirst(Entries entries, const Entry& first, bool replaces)
{
    const auto found = std::find_if(entries.cbegin(), entries.cend(),
                                    [&](const Entry& each) { return each.key == first.key; });
    const Entry leader = found == entries.cend() || replaces ? first : *found;
    entries.removeIf([&](const Entry& each) { return each.key == first.key; });
    entries.prepend(leader);
    return entries;
}

} // namespace storage::game_list
