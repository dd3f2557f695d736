#pragma once

#include "railway/composition.h"

#include <QStringList>

namespace railway {

// The map: one line that winds down through rows of places, to the sea.
struct MapPlan {
    QSizeF size;
    // The main things of the places that come before the stops of the Branch Line.
    QStringList lead;
    int columns = 1;
    // A wagon's length.
    qreal unit = 1;
    qreal rowHeight = 0;
    // The room for each place's name, below the rails.
    QSizeF sign;

    int count() const;
    // The cells that are left in the last row continue the last place.
    int cells() const { return (count() + columns - 1) / columns * columns; }
    const Recipe& recipeAt(int cell) const;
    // The station and its games share one platform. The two places after them have none.
    bool isPaved(int cell) const { return cell + 2 < lead.size(); }
    QRectF cellOf(int cell) const;
    // Where the rails pass the middle of a place.
    QPointF haltOf(int cell) const;
    QRectF signOf(int cell) const;
    qreal shore() const { return cellOf(cells() - 1).bottom(); }
    // It gives the distance to each halt too.
    Route line(std::vector<qreal>& halts) const;

    bool operator==(const MapPlan&) const = default;
};

// Each place's landmark and street behind the rails, its trade beside its sign, and woods between.
// The furthest come first.
std::vector<Placed> thingsOn(const MapPlan& map, qreal dusk);

} // namespace railway
