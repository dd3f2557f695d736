#pragma once

#include "audio/synthesis.h"
#include "games/goods/rules/rules.h"

#include <QStringList>

// What each stop of the Branch Line handles and sounds like.
namespace places {

// So that the orders explain themselves: coal goes to the staithe, and milk to the dairy.
struct Trade {
    // The art of each letter's load, from A on. Letters past its end keep their usual loads.
    QStringList cargoes;
    // By track, the thing that its order goes to; or nothing.
    std::vector<std::string> depots;
};

// Stop 0 is the plain goods yard, which trades as the village does.
Trade tradeAt(int stop, const goods::Yard& yard);
audio::Sound ambienceAt(int stop);

} // namespace places
