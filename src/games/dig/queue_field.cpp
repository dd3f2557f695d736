#include "games/dig/queue_field.h"

int QueueField::spriteSize() const
{
    // Sprites have a margin, by which the rows overlap.
    return rowHeight() + 2;
}

int QueueField::rowHeight() const
{
    return static_cast<int>(height() * side() / std::max(side(), blocks()->rowCount()));
}

QList<SpriteField::Quad> QueueField::quads() const
{
    using Part = BlockSprites::Part;
    const int size = spriteSize();
    const qreal half = size / 2.0;
    const int length = qRound(pitch() * 0.84) - 4;
    QList<Quad> all;
    for (int at = 0; at < blocks()->rowCount(); ++at) {
        const int kind = blocks()->value(at, "kind").toInt();
        const int row = at / side() + 1;
        const QPointF corner(qRound((at % side() + 0.08) * pitch()) + 2,
                             height() - row * rowHeight() - 1);
        // The block's two halves, with its middle drawn out between them.
        const QRectF face = sprites().placeOf(Part::Face, kind);
        const QSizeF end(face.width() / 2, face.height());
        const QPointF middle = face.topLeft() + QPointF(end.width(), 0);
        all.append({{corner, QSizeF(half, size)}, {face.topLeft(), end}});
        all.append({{corner + QPointF(length - half, 0), QSizeF(half, size)}, {middle, end}});
        all.append({{corner + QPointF(half - 1, 0), QSizeF(length - size + 2, size)},
                    {middle, QSizeF(1, face.height())}});
        all.append({{corner + QPointF((length - size) / 2.0 - 1, -1), QSizeF(size + 2, size + 2)},
                    sprites().placeOf(Part::Symbol, kind)});
    }
    return all;
}
