#pragma once

#include <QColor>
#include <QImage>

// Every part of every kind of block, in one picture.
struct BlockSprites {
    enum class Part : quint8 { Edge, LitEdge, Face, LitFace, Symbol };

    // The side of a cell, in pixels.
    int size = 0;
    // For each kind, from 1.
    QList<QColor> colours;
    QColor light;

    QImage paint() const;
    QRectF placeOf(Part part, int kind) const;
    // From the cell's edge to the shape's, in a cell of that size.
    static int insetOf(Part part, int size);

    bool operator==(const BlockSprites&) const = default;
};
