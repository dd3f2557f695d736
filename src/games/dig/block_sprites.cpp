#include "games/dig/block_sprites.h"

#include <QPainter>
#include <QSvgRenderer>

#include <algorithm>

namespace {

using Part = BlockSprites::Part;

// So that smoothing takes nothing from a neighbour.
constexpr int spriteGap = 2;

QColor tinted(const QColor& colour, const QColor& light)
{
    const auto mix = [](float own, float other) { return own * 0.78F + other * 0.22F; };
    return QColor::fromRgbF(mix(colour.redF(), light.redF()), mix(colour.greenF(), light.greenF()),
                            mix(colour.blueF(), light.blueF()));
}

} // namespace

QImage BlockSprites::paint() const
{
    const auto kinds = static_cast<int>(colours.size());
    const QPoint corner = placeOf(Part::Symbol, kinds).bottomRight().toPoint();
    QImage image(corner.x() + spriteGap, corner.y() + spriteGap,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int kind = 1; kind <= kinds; ++kind) {
        const auto shapeOf = [&](Part part) {
            const qreal inset = insetOf(part, size);
            return placeOf(part, kind).adjusted(inset, inset, -inset, -inset);
        };
        const QColor& own = colours[kind - 1];
        for (const auto& [part, colour] :
             {std::pair(Part::Edge, own.darker(150)), std::pair(Part::LitEdge, light),
              std::pair(Part::Face, own), std::pair(Part::LitFace, tinted(own, light))}) {
            const qreal radius = size * 0.26 - insetOf(part, size);
            painter.setBrush(colour);
            painter.drawRoundedRect(shapeOf(part), radius, radius);
        }
        QSvgRenderer(QStringLiteral(":/qt/qml/ShuntingYard/dig/art/block-%1.svg").arg(kind))
            .render(&painter, shapeOf(Part::Symbol));
    }
    return image;
}

QRectF BlockSprites::placeOf(Part part, int kind) const
{
    const int pitch = size + spriteGap;
    return QRect(spriteGap + (kind - 1) * pitch, spriteGap + static_cast<int>(part) * pitch, size,
                 size);
}

int BlockSprites::insetOf(Part part, int size)
{
    const qreal share = part == Part::Symbol ? 9 : part == Part::LitFace ? 13 : 15;
    return part == Part::LitEdge ? 0 : std::max(2, qRound(size / share));
}
