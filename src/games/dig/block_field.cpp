#include "games/dig/block_field.h"

#include <cmath>

namespace {

// DigShow's roles, in their order.
enum class Role : quint8 { Kind, Lit, Fall, JoinsRight, JoinsDown, JoinsBoth };

int valueOf(const RowModel& blocks, int cell, Role role)
{
    return blocks.data(blocks.index(cell), Qt::UserRole + static_cast<int>(role)).toInt();
}

} // namespace

BlockField::BlockField(QQuickItem* parent) : SpriteField(parent)
{
    connect(this, &BlockField::moved, this, &BlockField::update);
}

QPointF BlockField::centreOf(int cell) const
{
    const int row = cell / side();
    const int column = cell % side();
    const auto wrapped = [&](int place) {
        return std::fmod(std::fmod(place + m_offset, side()) + side(), side());
    };
    const qreal across = row == m_row ? wrapped(column) : column;
    const qreal down = column == m_column
                           ? wrapped(row)
                           : row - std::max(0.0, valueOf(*blocks(), cell, Role::Fall) - m_fallen);
    return QPointF((QPointF(across, down) * pitch()).toPoint()) + QPointF(pitch(), pitch()) / 2;
}

qreal BlockField::shearAfter(int line, int sliding) const
{
    return m_offset * pitch() * (line == sliding ? -1 : line + 1 == sliding ? 1 : 0);
}

void BlockField::addQuads(QList<Quad>& quads, int cell, BlockSprites::Part layer) const
{
    using Part = BlockSprites::Part;
    const auto has = [&](Role role) { return valueOf(*blocks(), cell, role) != 0; };
    const int kind = valueOf(*blocks(), cell, Role::Kind);
    const bool lit = has(Role::Lit);
    if (kind == 0 || layer == (lit ? Part::Edge : Part::LitEdge)) {
        return;
    }
    const Part part = layer == Part::Face && lit ? Part::LitFace : layer;
    const qreal size = pitch();
    const qreal half = size / 2 - BlockSprites::insetOf(part, pitch());
    const QRectF whole(-size / 2, -size / 2, size, size);
    const QRectF sprite = sprites().placeOf(part, kind);
    const QRectF plain(sprite.center().toPoint(), QSizeF(1, 1));

    // Bridges fuse it to its set, and narrow as a neighbour's line slides past.
    const qreal right = has(Role::JoinsRight) ? shearAfter(cell % side(), m_column) : 0;
    const qreal down = has(Role::JoinsDown) ? shearAfter(cell / side(), m_row) : 0;
    QVarLengthArray<Quad, 5> parts{{whole, sprite}};
    if (const qreal left = 2 * half - std::abs(right); has(Role::JoinsRight) && left > size / 3) {
        parts.append({{0, std::max(0.0, right) - half, size, left}, plain});
    }
    if (const qreal left = 2 * half - std::abs(down); has(Role::JoinsDown) && left > size / 3) {
        parts.append({{std::max(0.0, down) - half, 0, left, size}, plain});
    }
    if (has(Role::JoinsBoth) && std::abs(right + down) < size / 2) {
        parts.append({{0, 0, size, size}, plain});
    }
    if (layer == Part::Face) {
        parts.append({whole, sprites().placeOf(Part::Symbol, kind)});
    }

    const qreal scale = lit ? m_litScale : m_plainScale;
    const auto addAt = [&](QPointF centre) {
        centre.ry() += part == Part::Edge ? std::round(size / 22) : 0;
        for (const auto& [target, source] : parts) {
            quads.append({{centre + target.topLeft() * scale, target.size() * scale}, source});
        }
    };
    const QPointF centre = centreOf(cell);
    addAt(centre);
    // What has slid off one end of the line comes in at the other.
    if (const qreal last = width() - size / 2; std::max(centre.x(), centre.y()) > last) {
        addAt(centre - (centre.x() > last ? QPointF(width(), 0) : QPointF(0, width())));
    }
}

QList<SpriteField::Quad> BlockField::quads() const
{
    using Part = BlockSprites::Part;
    // All edges lie under all faces, so that a set has one outline.
    QList<Quad> all;
    for (const Part layer : {Part::Edge, Part::LitEdge, Part::Face}) {
        for (int cell = 0; cell < blocks()->rowCount(); ++cell) {
            addQuads(all, cell, layer);
        }
    }
    return all;
}
