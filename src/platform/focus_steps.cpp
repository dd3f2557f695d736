#include "platform/focus_steps.h"

#include <algorithm>

namespace {

QList<QQuickItem*> controlsIn(QQuickItem* item)
{
    QList<QQuickItem*> controls;
    if (item->isVisible() && item->isEnabled()) {
        // A sheet that has only just opened is not laid out yet.
        item->ensurePolished();
        if (item->activeFocusOnTab()) {
            return {item};
        }
        for (QQuickItem* child : item->childItems()) {
            controls += controlsIn(child);
        }
    }
    return controls;
}

QRectF areaOf(const QQuickItem* item)
{
    return item->mapRectToScene(item->boundingRect());
}

QQuickItem* firstOf(const QList<QQuickItem*>& controls, const QQuickItem* body)
{
    auto found = std::ranges::find_if(
        controls, [](const QQuickItem* each) { return each->property("marked").toBool(); });
    if (found == controls.end()) {
        found = std::ranges::find_if(controls, [&](const QQuickItem* each) {
            return body->isAncestorOf(each) && areaOf(body).intersects(areaOf(each));
        });
    }
    return found != controls.end() ? *found : controls.value(controls.size() - 1);
}

QQuickItem* nearestOf(const QList<QQuickItem*>& controls, const QQuickItem* from, QPointF direction)
{
    QQuickItem* nearest = nullptr;
    qreal least = std::numeric_limits<qreal>::max();
    const QRectF here = areaOf(from);
    for (QQuickItem* each : controls) {
        const QRectF there = areaOf(each);
        const QPointF offset = there.center() - here.center();
        // Between their edges, which is negative where they overlap.
        const qreal across = std::abs(offset.x()) - (here.width() + there.width()) / 2;
        const qreal down = std::abs(offset.y()) - (here.height() + there.height()) / 2;
        const auto [ahead, aside] =
            direction.x() != 0 ? std::pair(across, down) : std::pair(down, across);
        const qreal cost = ahead + 4 * std::max(0.0, aside) + offset.manhattanLength() / 100;
        if (QPointF::dotProduct(offset, direction) > 0 && ahead > -2 &&
            (direction.x() == 0 || aside < 0) && cost < least) {
            nearest = each;
            least = cost;
        }
    }
    return nearest;
}

} // namespace

bool FocusSteps::step(QQuickItem* root, QQuickItem* body, QPointF direction)
{
    const QList<QQuickItem*> controls = controlsIn(root);
    const auto from = std::ranges::find_if(controls, &QQuickItem::hasActiveFocus);
    QQuickItem* next = from == controls.end() ? firstOf(controls, body) : nullptr;
    if (from != controls.end()) {
        // The body scrolls under what stands round it, so its own controls come first.
        next = body->isAncestorOf(*from) ? nearestOf(controlsIn(body), *from, direction) : nullptr;
        next = next != nullptr ? next : nearestOf(controls, *from, direction);
    }
    if (next != nullptr) {
        next->forceActiveFocus(Qt::TabFocusReason);
    }
    return next != nullptr;
}
