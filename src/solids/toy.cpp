#include "solids/toy.h"

#include "solids/picture.h"
#include "solids/things.h"

#include <QCache>

namespace {

// A turning thing is drawn once for each so many degrees.
constexpr int turnStep = 6;
constexpr qsizetype keptBytes = 3'000'000;

} // namespace

Toy::Toy(QQuickItem* parent) : ImageItem(parent)
{
    for (const auto signal : {&Toy::changed, &Toy::unitChanged, &Toy::headingChanged}) {
        connect(this, signal, this, &Toy::polish);
    }
}

void Toy::updatePolish()
{
    static QCache<std::size_t, solids::Picture> kept(keptBytes);
    const bool fits = m_unit <= 0;
    if (m_name.isEmpty() || !isVisible() || (fits && size().isEmpty())) {
        show({}, {});
        return;
    }
    const qreal sharpness = density() * m_detail;
    const int heading = (qRound(m_heading / turnStep) * turnStep % 360 + 360) % 360;
    const std::size_t key =
        qHashMulti(0, m_name, m_colour.rgb(), m_variant, m_phase, m_unit, heading, m_dusk,
                   m_outline.rgba(), m_shadow, sharpness, width(), height());
    solids::Picture picture;
    if (const solids::Picture* found = kept[key]) {
        picture = *found;
    } else {
        const solids::Drawing drawing(solids::modelOf(m_name, {m_colour.rgb(), m_variant, m_phase}),
                                      heading, m_dusk);
        const QRectF box = drawing.bounds().isEmpty() ? drawing.extent() : drawing.bounds();
        const qreal unit = fits ? std::min(width() / box.width(), height() / box.height()) : m_unit;
        picture = solids::pictureOf(drawing, unit * sharpness, {m_shadow, m_outline});
        if (fits) {
            const QPointF foot(width() / 2 - box.center().x() * unit,
                               height() - box.bottom() * unit);
            picture.corner += (foot * sharpness).toPoint();
        }
        kept.insert(key, new solids::Picture(picture), picture.image.sizeInBytes());
    }
    show(picture.image,
         {QPointF(picture.corner) / sharpness, QSizeF(picture.image.size()) / sharpness});
}
