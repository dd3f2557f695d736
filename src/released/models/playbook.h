#pragma once

#include "session/session.h"

// A Session for positions that have a shared `puzzle`, their `moves`, and whether they were
// `helped`.
template <typename Position>
class Playbook final : public Session<Position> {
public:
    using Base = Session<Position>;

    Playbook(SaveFolder& saves, typename Base::Read read, typename Base::Write write,
             Position blank)
        : Base({.puzzleOf = [](const Position& each) -> const void* { return each.puzzle.get(); },
                .codeOf = [](const Position&) { return std::string(); },
                .movesOf = [](const Position& each) { return each.moves; },
                // Its puzzles have no codes, so their help must stay out of the log.
                .isWon = [](const Position&) { return true; },
                .helped = &Position::helped},
               std::move(blank))
    {
        this->keepIn(saves, "playbook-log", read, write);
    }
};
