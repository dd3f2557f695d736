#pragma once

#include "solids/kit.h"

#include <QStringList>

namespace solids {

// Which of a thing's many forms is meant. Each thing heeds what it has a use for.
struct Look {
    // For a wagon's body.
    Colour colour = scarlet;
    int variant = 0;
    // How far a thing that moves has got, from 0 to 1.
    qreal phase = 0;
};

// A wagon's variants.
enum Loading : quint8 { Laden, Empty, LoadAlone };

// `names` are those of one or more things, with spaces between. Each stands on the origin.
Model modelOf(const QString& names, const Look& look = {});

} // namespace solids
