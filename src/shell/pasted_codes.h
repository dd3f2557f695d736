#pragma once

#include "core/result.h"
#include "session/game_info.h"

#include <QCoreApplication>

// Finds the games' codes in whatever a player pastes. It is a layer above their strict readers.
class PastedCodes {
    Q_DECLARE_TR_FUNCTIONS(PastedCodes)

public:
    struct Found {
        QString game;
        // It may have a solution's code after it.
        QString code;

        bool operator==(const Found&) const = default;
    };

    // At least one code that can be played, or else why there is none.
    static core::Result<QList<Found>, QString> in(const QString& text, const Catalogue& games);
    // Plays a code that was found, and offers any solution that came with it.
    static void open(const QString& code, GameModel& game);

private:
    static QString complaintAboutSolution(const QString& code);
    static core::Result<QList<Found>, QString> puzzlesIn(const QString& text,
                                                         const Catalogue& games);
};
