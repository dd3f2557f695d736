#pragma once

#include "games/nodes/rules/rules.h"

#include <optional>
#include <vector>

// Nodes on posts, where par can be proved. These rules also serve a puzzle that has no posts.
namespace nodes {

// Posts, lamps and the ends of screens all lie on a lattice of this pitch.
inline constexpr int latticePitch = 40;
inline constexpr int mostPostedNodes = 6;
inline constexpr int mostPosts = 16;

bool isFixed(const Puzzle& puzzle, int node);
// Each node shines towards the next. This is where its beam ends: there, or on a screen.
Point reachOf(const Puzzle& puzzle, Point from, Point to);
bool isLit(const Puzzle& puzzle, const Points& nodes, Point lamp);
int litCount(const Puzzle& puzzle, const Points& nodes, const Points& lamps);
// Every target is lit, and no dark lamp.
bool solves(const Puzzle& puzzle, const Points& nodes);
// The node that stands just there, or -1.
int nodeAt(const Points& nodes, Point place);
// A node that is put just where another stands changes places with it.
core::Result<Points, Refusal> move(const Puzzle& puzzle, const Points& nodes, Move move);
// How many are not where they started.
int movedNodes(const Puzzle& puzzle, const Points& nodes);
// Whether moves could have brought the nodes there.
bool canStand(const Puzzle& puzzle, const Points& nodes);

// Every solution that moves the fewest nodes. It tries all arrangements, so the answer is proved.
std::vector<Points> shortestSolutions(const Puzzle& puzzle);

// Moves that lead from there to `hidden`. Two nodes change places only where no free post will do.
std::vector<Move> wayFrom(const Puzzle& puzzle, Points nodes);
// The most lamps that one stretch of `hidden` lights, of those stretches that are not yet in place.
std::vector<int> lampsInLine(const Puzzle& puzzle, const Points& nodes);

} // namespace nodes
