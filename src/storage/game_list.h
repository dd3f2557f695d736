#pragma once

#include <QJsonObject>
#include <QList>

#include <functional>

// The content of a save that has a game for each puzzle, the one last in play first. Nothing here
// replays a game, so a move costs little however many are waiting. See docs/technical/saves.md.
namespace storage::game_list {

// Past either of these, a finished game is left out, and an unfinished one loses its undo history.
inline constexpr int mostWhole = 100;
inline constexpr qint64 wholeBytes = qint64{256} * 1024;
// Past this the oldest unfinished games go too. It takes thousands of them.
inline constexpr qint64 mostBytes = qint64{2} * 1024 * 1024;

struct Entry {
    QString key;
    QJsonObject game;
    bool unfinished = false;
    bool hasHistory = true;
};

using Entries = QList<Entry>;
// Gives a game as its position in play alone.
using Shorten = std::function<QJsonObject(const QJsonObject& game)>;

Entries entriesOf(const QJsonObject& content);
QJsonObject contentOf(const Entries& entries);
Entries withinLimits(const Entries& entries, const Shorten& shorten);
// Puts the game of that key first. One that is there already stays as it is, unless `replaces`.
Entries withFirst(Entries entries, const Entry& first, bool replaces);

} // namespace storage::game_list
