#pragma once

#include <QString>

#include <string>

// What a session and its saves need to know of a game's positions.
template <typename Position>
struct PlayFacts {
    // One address for all positions since the puzzle was begun.
    const void* (*puzzleOf)(const Position&);
    std::string (*codeOf)(const Position&);
    int (*movesOf)(const Position&);
    bool (*isWon)(const Position&);
    bool Position::* helped;
    // Each key has a game of its own in its mode. It is the code, unless this says otherwise.
    // Puzzles with an empty key share one history.
    std::string (*ownKey)(const Position&) = nullptr;
    // Whether losing it would matter, if that is not just when it has moves and is not won.
    bool (*ownUnderWay)(const Position&) = nullptr;
    // Undo from the start of a game leads to the game that was in play before it.
    bool undoCrosses = true;
    // A winning position has yet to be played out, as a maze's arrows have.
    bool winsLater = false;

    std::string keyOf(const Position& position) const
    {
        return ownKey != nullptr ? ownKey(position) : codeOf(position);
    }

    bool isUnderWay(const Position& position) const
    {
        return ownUnderWay != nullptr ? ownUnderWay(position)
                                      : movesOf(position) > 0 && !isWon(position);
    }
};
