#pragma once

#include <QStringList>

namespace goods_finder {

// As GameInfo::findCodes. A code that was changed on its way comes with the damage in it, so that
// the reader names the cause and does not take the first part for the whole.
QStringList codesIn(const QString& plain);

} // namespace goods_finder
