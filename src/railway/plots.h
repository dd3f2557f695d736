#pragma once

#include "railway/layout.h"

#include <bitset>
#include <optional>

namespace railway {

// All that no scenery may cover: the rails, the wagons as they stand, plates, names and the signal.
std::vector<QRectF> puzzleAreas(const Layout& layout);

// Which parts of a picture are taken, on a coarse grid. What lies outside it is free.
class Plots {
public:
    Plots(const QRectF& whole, qreal unit);

    void take(const QRectF& area);
    bool isFree(const QRectF& area) const;
    // The point of `range` nearest to `wanted` at which `shape`, moved there, is free.
    std::optional<QPointF> nearest(const QRectF& shape, const QRectF& range, QPointF wanted) const;

private:
    static constexpr int columns = 320;
    using Row = std::bitset<columns>;

    struct Cells {
        Row mask;
        int top = 0;
        int bottom = 0;
    };

    Cells cellsOf(const QRectF& area) const;

    qreal m_cell;
    std::vector<Row> m_rows;
};

} // namespace railway
