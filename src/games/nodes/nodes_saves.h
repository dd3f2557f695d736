#pragma once

#include "games/nodes/rules/play.h"
#include "session/puzzle_saves.h"
#include "storage/bests.h"

#include <QJsonObject>

#include <optional>

// The content of a save of Nodes, as docs/technical/saves.md describes it.
namespace nodes_saves {

PuzzleSaves<nodes::Rules> games();
SaveKinds kinds();

QJsonObject toJson(const nodes::Game& game);
std::optional<nodes::Game> gameFrom(const QJsonObject& json);

} // namespace nodes_saves
