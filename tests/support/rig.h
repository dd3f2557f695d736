#pragma once

#include "games/yard/yard_game.h"
#include "shell/notices.h"
#include "support/clock.h"
#include "support/patience.h"

// The game without its window, on a folder of saves.
struct Rig {
    explicit Rig(const QString& folder);

    // These wait for the deal.
    void startRun(std::uint64_t seed, int level);
    void playCode(const QString& code);
    void waitForDeal() const;

    // Such as "A1 2D". Throws if a move is refused.
    void play(const std::string& moves) const;
    void solve() const;

    Settings settings;
    SaveFolder saves;
    Notices notices;
    YardGame game;
    YardModel& yard = *game.yard();
    YardLibrary& library = *game.library();
    YardRecords& records = *game.records();
    YardRun& run = *game.run();
    Hints<yard::Rules>& hints = game.hints();
    Review<yard::Rules>& review = static_cast<Review<yard::Rules>&>(*game.review());
};

// All of a game and its history in words, made without the save format.
QByteArray describe(const std::optional<yard::Game>& game);
