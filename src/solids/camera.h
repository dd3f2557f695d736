#pragma once

#include "solids/palette.h"

// One camera and one light for everything. The view is tilted and never turned.
namespace solids {

// How much of a depth, and of a height, shows on the screen.
inline constexpr qreal foreshortening = 0.8;
inline constexpr qreal rise = 0.6;

// What a colour becomes as `dusk` goes from 0 to 1.
constexpr Colour dimmed(Colour colour, qreal dusk)
{
    const Colour evening = qRgb(qRed(colour) * 42 / 100 + 10, qGreen(colour) * 44 / 100 + 8,
                                qBlue(colour) * 48 / 100 + 26);
    return mix(colour, evening, dusk);
}

} // namespace solids
