#pragma once

#include "ui/player.h"

#include <functional>

struct Tour {
    QSize size{360, 640};
    QString language = "en";
    QString theme = "light";
    QString textSize = "100";
    QMargins insets{};
};

// Visits every screen, and fails the test on any fault that `inspect` names. With YARD_SCREENSHOTS
// set to a folder, it leaves a picture of each screen there.
void takeTour(const Tour& tour, const std::function<QStringList(const Player&)>& inspect);
