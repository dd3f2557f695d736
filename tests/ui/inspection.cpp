#include "ui/inspection.h"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTextOption>

#include <cmath>

namespace {

constexpr qreal slack = 1.5;

qreal number(const QObject* item, const char* property)
{
    return item->property(property).toReal();
}

QString nameOf(const QQuickItem* item)
{
    const QString text = item->property("text").toString();
    const QString name = text.isEmpty() ? item->objectName() : text.left(40);
    return '"' + (name.isEmpty() ? item->metaObject()->className() : name) + '"';
}

QRectF boxOf(const QQuickItem* item)
{
    return item->mapRectToScene({0, 0, item->width(), item->height()});
}

bool holds(const QRectF& outer, const QRectF& inner)
{
    return outer.adjusted(-slack, -slack, slack, slack).contains(inner);
}

template <typename Test>
const QQuickItem* above(const QQuickItem* item, Test test)
{
    for (item = item->parentItem(); item != nullptr && !test(item); item = item->parentItem()) {
    }
    return item;
}

bool isOnBoard(const QQuickItem* item)
{
    return above(item, [](auto* each) { return each->objectName() == "board"; }) != nullptr;
}

const QQuickItem* scrollerOf(const QQuickItem* item)
{
    return above(item, [](auto* each) { return each->inherits("QQuickFlickable"); });
}

bool isText(const QQuickItem* item)
{
    return item->inherits("QQuickText") && !item->property("text").toString().isEmpty();
}

bool isControl(const QQuickItem* item)
{
    return item->inherits("QQuickAbstractButton") || item->inherits("QQuickSlider") ||
           (item->inherits("QQuickTextInput") && !item->property("readOnly").toBool());
}

// Where the letters are, without the space between lines.
QRectF inkOf(const QQuickItem* item)
{
    if (!isText(item)) {
        return boxOf(item);
    }
    const QSizeF size(number(item, "contentWidth"), number(item, "contentHeight"));
    const auto share = [&](const char* alignment, int start, int end) {
        const int value = item->property(alignment).toInt();
        return value == start ? 0 : value == end ? 1 : 0.5;
    };
    const qreal x = (item->width() - size.width()) *
                    share("effectiveHorizontalAlignment", Qt::AlignLeft, Qt::AlignRight);
    const qreal y = (item->height() - size.height()) *
                    share("verticalAlignment", Qt::AlignTop, Qt::AlignBottom);
    const qreal leading = size.height() / number(item, "lineCount") / 7;
    return item->mapRectToScene(QRectF({x, y}, size).adjusted(0, leading, 0, -leading));
}

QRectF inSight(const QQuickItem* item)
{
    QRectF seen = inkOf(item);
    for (const QQuickItem* each = item->parentItem(); each != nullptr; each = each->parentItem()) {
        seen = each->clip() ? seen & boxOf(each) : seen;
    }
    return seen;
}

QRectF safeArea(const Player& player)
{
    const Platform& platform = player.platform();
    return boxOf(player.window()->contentItem())
        .adjusted(platform.insetLeft(), platform.insetTop(), -platform.insetRight(),
                  -platform.insetBottom());
}

// Whether the player can see all of it, if need be by scrolling.
bool canBeSeen(const Player& player, const QQuickItem* item, const QRectF& rect)
{
    const QQuickItem* scroller = scrollerOf(item);
    if (scroller == nullptr) {
        return holds(safeArea(player), rect);
    }
    const bool scrollsSideways = scroller->inherits("QQuickListView") ||
                                 number(scroller, "contentWidth") > scroller->width();
    const QRectF window = boxOf(scroller);
    const QRectF reach =
        scrollsSideways ? window.adjusted(-1e6, 0, 1e6, 0) : window.adjusted(0, -1e6, 0, 1e6);
    return holds(reach, rect) && holds(safeArea(player), window) &&
           window.height() >= std::min(48.0, number(scroller, "contentHeight"));
}

bool breaksAWord(const QQuickItem* item)
{
    static const QRegularExpression breaks(
        "[ \\n\\x{200b}\\-\\x{3000}-\\x{9fff}\\x{ff00}-\\x{ffef}]");
    const QFontMetricsF metrics(item->property("font").value<QFont>());
    const QStringList words = item->property("text").toString().split(breaks);
    return number(item, "lineCount") > 1 &&
           item->property("wrapMode").toInt() != QTextOption::WordWrap &&
           std::any_of(words.begin(), words.end(), [&](const QString& word) {
               return metrics.horizontalAdvance(word) > item->width() + slack;
           });
}

QString faultOf(const Player& player, const QQuickItem* item)
{
    const QQuickItem* box = above(item, [](auto* each) {
        return isControl(each) || each->inherits("QQuickFlickable") ||
               each->inherits("QQuickRectangle") || each->inherits("QQuickPopupItem");
    });
    // A letter may lean a little out of its line.
    const qreal lean = item->property("font").value<QFont>().pixelSize() / 20.0;
    if (item->property("truncated").toBool() ||
        !holds(boxOf(item).adjusted(-lean, 0, lean, 0), inkOf(item))) {
        return QString("is cut: it needs %1 by %2 pixels and has %3 by %4")
            .arg(number(item, "contentWidth"))
            .arg(number(item, "contentHeight"))
            .arg(item->width())
            .arg(item->height());
    }
    if (box != nullptr && box != scrollerOf(item) && !holds(boxOf(box), inkOf(item))) {
        return "leaves its box";
    }
    if (!canBeSeen(player, item, inkOf(item))) {
        return "is out of sight";
    }
    const QQuickItem* scroller = scrollerOf(item);
    if (item->objectName() == "message" && scroller != nullptr &&
        number(&player.theme(), "textSize") == 1 &&
        number(scroller, "contentHeight") > scroller->height() + slack) {
        return "has to be scrolled";
    }
    return breaksAWord(item) ? "breaks inside a word" : "";
}

qreal luminance(const QColor& colour)
{
    const auto linear = [](qreal part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

qreal ratio(const QColor& a, const QColor& b)
{
    const qreal quotient = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(quotient, 1 / quotient);
}

// How often each colour occurs there.
QHash<QRgb, int> coloursIn(const QImage& picture, const QRect& rect)
{
    QHash<QRgb, int> counts;
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        for (int x = rect.left(); x <= rect.right(); ++x) {
            ++counts[picture.pixel(x, y)];
        }
    }
    return counts;
}

// A spin box passes the focus on to its number.
const QQuickItem* focusOf(const Player& player)
{
    const QQuickItem* item = player.window()->activeFocusItem();
    const QQuickItem* parent = item->parentItem();
    return parent != nullptr && parent->inherits("QQuickSpinBox") ? parent : item;
}

bool showsFocus(const QQuickItem* item)
{
    const auto rings = (item->inherits("QQuickListView") ? item->parentItem() : item)->childItems();
    return item->inherits("QQuickTextInput") ||
           std::any_of(rings.begin(), rings.end(), [](const QQuickItem* each) {
               return each->objectName() == "focusRing" && each->isVisible();
           });
}

} // namespace

QStringList inspection::text(const Player& player)
{
    QStringList faults;
    QList<const QQuickItem*> seen;
    for (const QQuickItem* item : player.topLayer()) {
        if (isOnBoard(item) || !(isText(item) || item->inherits("Glyph"))) {
            continue;
        }
        if (const QString fault = isText(item) ? faultOf(player, item) : ""; !fault.isEmpty()) {
            faults.append(nameOf(item) + ' ' + fault);
        }
        for (const QQuickItem* other : seen) {
            const QRectF shared = inSight(item) & inSight(other);
            if (std::min(shared.width(), shared.height()) > slack) {
                faults.append(nameOf(item) + " overlaps " + nameOf(other));
            }
        }
        seen.append(item);
    }
    return seen.isEmpty() ? QStringList{"there is no text"} : faults;
}

QStringList inspection::targets(const Player& player)
{
    QStringList faults;
    for (const QQuickItem* item : player.topLayer()) {
        if (isControl(item) && std::min(item->width(), item->height()) < 48) {
            faults.append(nameOf(item) + " is too small to touch");
        }
        if (isControl(item) && !canBeSeen(player, item, boxOf(item))) {
            faults.append(nameOf(item) + " is out of reach");
        }
    }
    return faults;
}

QStringList inspection::contrast(const Player& player)
{
    const QImage picture = player.window()->grabWindow();
    const QQuickItem* card = player.find("result");
    QStringList faults;
    for (const QQuickItem* item : player.topLayer()) {
        const QRect rect = inSight(item).toRect() & picture.rect();
        // WCAG asks nothing of a disabled control.
        if (!isText(item) || !item->isEnabled() || rect.isEmpty()) {
            continue;
        }
        const auto ink = item->property("color").value<QColor>();
        QHash<QRgb, int> counts = coloursIn(picture, rect);
        const bool drawn = counts.remove(ink.rgb());
        // A card or the engine may stand over the board's text.
        if (isOnBoard(item) && (!drawn || (card != nullptr && boxOf(card).intersects(rect)))) {
            continue;
        }
        const auto ground = std::max_element(counts.cbegin(), counts.cend());
        const qreal found = ground == counts.cend() ? 1 : ratio(ink, ground.key());
        if (found < 4.5) {
            faults.append(nameOf(item) + QString(" has a contrast of %1").arg(found));
        }
    }
    return faults;
}

QStringList inspection::focus(const Player& player)
{
    QStringList faults;
    QSet<const QQuickItem*> reached;
    const QList<QQuickItem*> layer = player.topLayer();
    for (player.press(Qt::Key_Tab); !reached.contains(focusOf(player)); player.press(Qt::Key_Tab)) {
        const QQuickItem* item = focusOf(player);
        reached.insert(item);
        const QQuickItem* scroller = scrollerOf(item);
        if (!layer.contains(item) || !showsFocus(item) ||
            (scroller != nullptr && !boxOf(scroller).intersects(boxOf(item)))) {
            faults.append(nameOf(item) + " has the focus unseen");
        }
    }
    for (const QQuickItem* item : layer) {
        // A list and a spin box each take the keys for their buttons.
        const bool inList =
            reached.contains(scrollerOf(item)) ||
            (item->parentItem() != nullptr && item->parentItem()->inherits("QQuickSpinBox") &&
             reached.contains(item->parentItem()));
        const bool wanted = isControl(item) || item->objectName().startsWith("track");
        if (wanted && item->isEnabled() && !inList && !reached.contains(item)) {
            faults.append(nameOf(item) + " is not reached by Tab");
        }
    }
    return faults;
}
