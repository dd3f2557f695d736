#pragma once

#include "ui/player.h"

// Each looks over the screen in sight, and names what is wrong with it.
namespace inspection {

// Text that is cut, broken inside a word, out of its box or the safe area, or over other text.
QStringList text(const Player& player);
// Controls under 48 pixels either way, or outside the safe area.
QStringList targets(const Player& player);
inline QStringList layout(const Player& player)
{
    return text(player) + targets(player);
}
// Text under WCAG AA's 4.5:1 against the pixels drawn behind it.
QStringList contrast(const Player& player);
// Controls that Tab does not reach, or that do not show the focus.
QStringList focus(const Player& player);

} // namespace inspection
