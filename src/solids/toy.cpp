#include "solids/toy.h"

#include "solids/things.h"

#include <QCache>
#include <QtConcurrentRun>

namespace {

// A turning thing is drawn once for each so many degrees.
constexpr int turnStep = 6;

QCache<std::size_t, solids::Picture>& keptPictures()
{
    constexpr qsizetype bytes = 3'000'000;
    static QCache<std::size_t, solids::Picture> kept(bytes);
    return kept;
}

} // namespace

Toy::Toy(QQuickItem* parent) : ImageItem(parent)
{
    for (const auto signal : {&Toy::changed, &Toy::unitChanged, &Toy::headingChanged}) {
        connect(this, signal, this, &Toy::polish);
    }
    connect(&m_drawing, &QFutureWatcherBase::finished, this, [this] {
        const auto [thing, pose] = *std::exchange(m_awaited, std::nullopt);
        const solids::Picture picture = m_drawing.future().takeResult();
        keep(pose, picture);
        // By now a later pose may be in sight.
        if (thing == m_thing && m_isBehind && window() != nullptr) {
            present(picture);
            polish();
        }
    });
}

// A thing that only moves keeps its last picture while another thread draws the next.
void Toy::updatePolish()
{
    const QSizeF frame = m_unit > 0 ? QSizeF() : size();
    if (m_name.isEmpty() || !isVisible() || (m_unit <= 0 && frame.isEmpty())) {
        m_thing = 0;
        show({}, {});
        return;
    }
    const qreal sharpness = density() * m_detail;
    const int heading = (qRound(m_heading / turnStep) * turnStep % 360 + 360) % 360;
    const std::size_t thing = qHashMulti(0, m_name, m_colour.rgb(), m_variant, m_unit, m_dusk,
                                         m_shadow, sharpness, width(), height());
    const std::size_t pose = qHashMulti(thing, heading, m_phase, m_outline.rgba());
    const auto draw = [name = m_name, look = solids::Look{m_colour.rgb(), m_variant, m_phase},
                       heading, dusk = m_dusk, unit = m_unit * sharpness, frame = frame * sharpness,
                       finishing = solids::Finishing{m_shadow, m_outline}] {
        const solids::Drawing drawing(solids::modelOf(name, look), heading, dusk);
        return unit > 0 ? solids::pictureOf(drawing, unit, finishing)
                        : solids::pictureIn(drawing, frame, finishing);
    };
    const bool isNew = std::exchange(m_thing, thing) != thing;
    const solids::Picture* kept = keptPictures()[pose];
    m_isBehind = kept == nullptr && !isNew;
    if (kept != nullptr) {
        present(*kept);
    } else if (isNew) {
        const solids::Picture picture = draw();
        keep(pose, picture);
        present(picture);
    } else if (!m_awaited && pose != m_lastDrawn) {
        m_awaited = {thing, pose};
        m_drawing.setFuture(QtConcurrent::run(draw));
    }
}

void Toy::keep(std::size_t pose, const solids::Picture& picture)
{
    // One that is too large to keep must not be drawn over and over.
    m_lastDrawn =
        keptPictures().insert(pose, new solids::Picture(picture), picture.image.sizeInBytes())
            ? 0
            : pose;
}

void Toy::present(const solids::Picture& picture)
{
    const qreal sharpness = density() * m_detail;
    show(picture.image,
         {QPointF(picture.corner) / sharpness, QSizeF(picture.image.size()) / sharpness});
}
