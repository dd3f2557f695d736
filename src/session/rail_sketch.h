#pragma once

#include "session/sketch.h"

#include <QList>

// A small picture of a fan of tracks with wagons on them. Ink 0 is the rails, 1 a shed, 2 the
// engine, 3 a spare wagon, and the liveries follow.
struct RailSketch {
    static constexpr int spareInk = 3;
    static constexpr int firstLivery = 4;

    struct Wagon {
        int ink = 0;
        int places = 1;
    };

    // Its wagons and the order's are listed from the buffer.
    struct Track {
        int places = 0;
        QList<Wagon> wagons{};
        QList<Wagon> order{};
        bool opensNear = true;
        bool opensFar = false;
        int shed = 0;
    };

    QList<Track> tracks{};
    int nearPlaces = 0;
    int farPlaces = 0;

    Sketch drawn() const;
};
