#pragma once

#include "railway/layout.h"
#include "railway/places.h"
#include "solids/drawing.h"

#include <memory>
#include <optional>

namespace railway {

enum class Role : std::uint8_t {
    // It has its plot to itself.
    Alone,
    Afloat,
    // It stands among others of its kind or behind the street, and may be partly hidden.
    Backdrop,
};

struct Placed {
    QString name;
    std::shared_ptr<const solids::Drawing> drawing;
    QPointF foot;
    // The size of a wagon's length.
    qreal unit = 1;
    Role role = Role::Alone;

    // A rectangle of the drawing, in the picture.
    QRectF map(const QRectF& rect) const
    {
        return {foot + rect.topLeft() * unit, rect.size() * unit};
    }
    QRectF box() const { return map(drawing->bounds()); }
};

// Where everything round the rails goes. It is worked out from large to small: the road and the
// foreground, depots, the landmark, the street, and then what has a reason to be near these.
struct Composition {
    const Recipe* recipe = nullptr;
    QRectF whole;
    qreal unit = 1;
    std::uint64_t view = 0;
    // The road runs behind the yard, and the foreground begins at `shore`.
    QRectF road{};
    qreal shore = 0;
    // The furthest come first.
    std::vector<Placed> things{};
    std::optional<Placed> landmark{};
};

Composition compose(const Layout& layout, const QRectF& whole, qreal dusk);

} // namespace railway
