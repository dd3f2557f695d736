#pragma once

#include <QRgb>

// The colours of the model railway, as they look from above at noon.
namespace solids {

using Colour = QRgb;

// `share` is that of the second colour.
constexpr Colour mix(Colour first, Colour second, qreal share)
{
    const auto part = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return qRgb(part(qRed(first), qRed(second)), part(qGreen(first), qGreen(second)),
                part(qBlue(first), qBlue(second)));
}

// Shade is cool and sunlight warm, never plain black or white.
inline constexpr Colour shade = 0x2a2850;
inline constexpr Colour sunlight = 0xfff6dc;

constexpr Colour darker(Colour colour, qreal share = 0.2)
{
    return mix(colour, shade, share);
}

constexpr Colour lighter(Colour colour, qreal share = 0.2)
{
    return mix(colour, sunlight, share);
}

inline constexpr Colour cream = 0xfbf2da;
inline constexpr Colour snow = 0xf7faff;
inline constexpr Colour iron = 0x3b3d49;
inline constexpr Colour steel = 0x9aa5b1;
inline constexpr Colour soot = 0x2d2c38;
inline constexpr Colour brass = 0xecb94a;
inline constexpr Colour scarlet = 0xd6452f;
inline constexpr Colour railwayGreen = 0x22784f;
inline constexpr Colour navy = 0x2f5588;
inline constexpr Colour brick = 0xc9694b;
inline constexpr Colour tile = 0xbd5a40;
inline constexpr Colour slate = 0x63728a;
inline constexpr Colour stone = 0xc9c0ae;
inline constexpr Colour timber = 0x9a6b42;
inline constexpr Colour bark = 0x73513a;
inline constexpr Colour deal = 0xdcae70;
inline constexpr Colour straw = 0xe6c366;
inline constexpr Colour leaf = 0x5da553;
inline constexpr Colour needles = 0x357f5a;
inline constexpr Colour skin = 0xf2c29b;
inline constexpr Colour pane = 0x5f8fae;
inline constexpr Colour lamplight = 0xffd877;

} // namespace solids
