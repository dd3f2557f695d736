#pragma once

#include "games/goods/rules/rules.h"

// What pointing at a bay means. A track's bays are counted from 0, as its wagons are listed.
// Whether the moves are legal is for the rules.
namespace goods {

// The wagon on that bay, by its place in the list; or -1.
int wagonOnBay(std::string_view train, int bay);

// On a wagon, the engine fetches it with all that stand before it. On an empty bay, it leaves
// wagons for the empty bays from the one furthest from the engine up to there, or as many as it
// has. The track must be one of the yard's.
Move moveAt(const Yard& yard, const State& state, int track, int bay);
// Dragging the wagon on that bay to another track: fetch it, and leave those wagons there.
std::vector<Move> carrying(const Yard& yard, const State& state, int track, int bay, int to);
// Dragging one of the engine's wagons to a track. Its bay is counted from the engine.
Move leaving(const State& state, int bay, int to);
// The bay to point at for a legal move.
int bayOf(const Yard& yard, const State& state, Move move);

} // namespace goods
