#include "railway/map_plan.h"

#include "railway/dice.h"
#include "solids/things.h"

#include <QtMath>

namespace railway {
namespace {

// From the top of a row to its rails, and from there to its signs, in wagon lengths.
constexpr qreal railDrop = 2.55;
constexpr qreal signDrop = 0.55;

class MapMaker {
public:
    MapMaker(const MapPlan& map, qreal dusk) : m_map(map), m_dusk(dusk), m_dice(26, 1)
    {
        std::vector<qreal> halts;
        const Route line = map.line(halts);
        const QPointF reach = QPointF(0.42, 0.36) * map.unit;
        for (int step = 0; step * map.unit / 3 < line.length(); ++step) {
            const QPointF at = line.pointAt(step * map.unit / 3);
            m_clear.emplace_back(at - reach, at + reach);
        }
        for (int cell = 0; cell < map.count(); ++cell) {
            m_clear.push_back(map.signOf(cell));
        }
    }

    std::vector<Placed> make()
    {
        for (const auto step : {&MapMaker::build, &MapMaker::furnish, &MapMaker::plant}) {
            for (int cell = 0; cell < m_map.cells(); ++cell) {
                (this->*step)(cell);
            }
        }
        launchBoats();
        std::ranges::stable_sort(m_things, {}, [](const Placed& each) { return each.foot.y(); });
        return m_things;
    }

private:
    static QStringList namesIn(const char* list)
    {
        return QString(list).split(u' ', Qt::SkipEmptyParts);
    }

    Placed thing(const QString& name, qreal size)
    {
        const int variant = m_dice.below(4);
        auto& drawing = m_drawings[{name, variant}];
        if (!drawing) {
            drawing = std::make_shared<solids::Drawing>(solids::modelOf(name, {.variant = variant}),
                                                        0, m_dusk);
        }
        return {name, drawing, {}, size * m_map.unit};
    }

    // Puts the middle of its lower edge there, if there is room. Trees may stand among each other.
    bool place(Placed placed, QPointF at, Role role = Role::Alone)
    {
        placed.foot += at - QPointF(placed.box().center().x(), placed.box().bottom());
        placed.role = role;
        const QRectF box = placed.box();
        const auto isInTheWay = [&](const Placed& other) {
            const bool mingles = role == Role::Backdrop && other.role == Role::Backdrop;
            const bool isBehind = role == Role::Backdrop && box.bottom() < other.box().center().y();
            return mingles ? QLineF(other.foot, placed.foot).length() < 0.36 * m_map.unit
                           : !isBehind && other.box().intersects(box);
        };
        const bool fits = (role == Role::Afloat || at.y() < m_map.shore()) &&
                          std::ranges::none_of(
                              m_clear, [&](const QRectF& each) { return each.intersects(box); }) &&
                          std::ranges::none_of(m_things, isInTheWay);
        if (fits) {
            m_things.push_back(placed);
        }
        return fits;
    }

    void build(int cell)
    {
        const Recipe& recipe = m_map.recipeAt(cell);
        const bool isLead = cell < m_map.lead.size();
        // The harbour's landmark is afloat.
        const QString name = isLead                                 ? m_map.lead[cell]
                             : cell >= m_map.count()                ? "peak"
                             : recipe.foreground == Foreground::Sea ? "warehouse"
                                                                    : recipe.landmark;
        Placed main = thing(name, 1);
        main.unit *= std::min({(isLead ? 3.0 : 2.3) * m_map.unit / main.box().width(),
                               2.05 * m_map.unit / main.box().height(), 2.1});
        const QPointF front = m_map.haltOf(cell) - QPointF(0, 0.44 * m_map.unit);
        for (int tries = 0; tries < 12 && !place(main, front); ++tries) {
            main.unit *= 0.92;
        }
        const QStringList street = namesIn(m_map.isPaved(cell) ? "street-lamp bench flowers people"
                                           : isLead            ? "oak bush poplar"
                                                               : recipe.street);
        std::array<qreal, 2> taken{main.box().width() / 2, main.box().width() / 2};
        for (int i = 0; i < 6; ++i) {
            const Placed next = thing(street[(i + (isLead ? cell : 0)) % street.size()], 0.8);
            const qreal width = next.box().width() + 0.08 * m_map.unit;
            if (qreal& side = taken.at(i % 2);
                side + width < m_map.cellOf(cell).width() / 2 - 0.2 * m_map.unit) {
                const qreal x = (i % 2 == 0 ? -1 : 1) * (side + width / 2);
                side += width;
                // The line may bend towards it.
                for (int back = 0;
                     back < 4 && !place(next, front + QPointF(x, -0.12 * back * m_map.unit));
                     ++back) {
                }
            }
        }
    }

    void furnish(int cell)
    {
        const Recipe& recipe = m_map.recipeAt(cell);
        const QStringList names = namesIn(recipe.sights) + namesIn(recipe.clutter);
        const QRectF sign = m_map.signOf(cell);
        for (const int side : {-1, 1}) {
            for (int i = 0; i < names.size(); ++i) {
                const Placed next = thing(names[(i + cell + side + 1) % names.size()], 0.7);
                const qreal x = side * ((sign.width() + next.box().width()) / 2 + 0.1 * m_map.unit);
                if (cell >= m_map.lead.size() &&
                    place(next, {sign.center().x() + x, sign.bottom()})) {
                    break;
                }
            }
        }
    }

    // Woods stand at the corners of a place, and thin out towards its middle.
    void plant(int cell)
    {
        const QRectF area = m_map.cellOf(cell);
        const QStringList trees = namesIn(m_map.recipeAt(cell).backdrop);
        const bool isWild = cell >= m_map.count();
        for (int i = 0; i < qRound(4 * area.width() * area.height() / (m_map.unit * m_map.unit));
             ++i) {
            const qreal x = m_dice.between(-1, 1);
            const qreal y = m_dice.between(-1, 1);
            const QString& name = trees[m_dice.below(static_cast<int>(trees.size()))];
            if (m_map.isPaved(cell) ? y < -0.62
                : isWild
                    ? i % 3 == 0
                    : std::abs(x) > 0.6 && x * x + y * y > 0.8 && (y < 0 || std::abs(x) > 0.85)) {
                place(thing(name, 0.5 + 0.1 * m_dice.below(3)),
                      area.center() + QPointF(x * area.width(), y * area.height()) / 2,
                      Role::Backdrop);
            }
        }
    }

    void launchBoats()
    {
        const Recipe& harbour = recipeOf(Place::Harbour);
        const qreal x = m_map.haltOf(m_map.count() - 2).x();
        const qreal y = m_map.shore() + 1.45 * m_map.unit;
        place(thing(harbour.landmark, 0.8), {x, y}, Role::Afloat);
        int index = 0;
        for (const QString& name : namesIn(harbour.ahead)) {
            const qreal along = std::fmod(x / m_map.size.width() + 0.2 * ++index, 1);
            place(thing(name, 0.65), {along * m_map.size.width(), y - index % 2 * 0.2 * m_map.unit},
                  Role::Afloat);
        }
    }

    const MapPlan& m_map;
    qreal m_dusk;
    Dice m_dice;
    // The rails and the signs.
    std::vector<QRectF> m_clear;
    std::vector<Placed> m_things;
    std::map<std::pair<QString, int>, std::shared_ptr<const solids::Drawing>> m_drawings;
};

} // namespace

int MapPlan::count() const
{
    return static_cast<int>(lead.size()) + static_cast<int>(Place::Summit);
}

const Recipe& MapPlan::recipeAt(int cell) const
{
    return recipeOf(static_cast<Place>(
        std::max(0, std::min(cell + 1, count()) - static_cast<int>(lead.size()))));
}

QRectF MapPlan::cellOf(int cell) const
{
    const int row = cell / columns;
    const int column = row % 2 == 0 ? cell % columns : columns - 1 - cell % columns;
    // The line turns down in a margin at each side.
    const qreal margin = 0.3 * unit;
    const qreal width = (size.width() - 2 * margin) / columns;
    return {margin + column * width, row * rowHeight, width, rowHeight};
}

QPointF MapPlan::haltOf(int cell) const
{
    return {cellOf(cell).center().x(), cellOf(cell).top() + railDrop * unit};
}

QRectF MapPlan::signOf(int cell) const
{
    return {haltOf(cell) + QPointF(-sign.width() / 2, signDrop * unit), sign};
}

Route MapPlan::line(std::vector<qreal>& halts) const
{
    const qreal width = cellOf(0).width();
    const qreal radius = std::min(1.3 * unit, width / 2 - 0.6 * unit);
    // From the last halt in a row to where the line turns down.
    const qreal overrun = width / 2 - 0.2 * unit - radius;
    const qreal bend = 0.2;
    const qreal bendRadius = (width - 1.6 * unit) / (4 * std::sin(bend));
    Route route({0, haltOf(0).y()}, 0);
    route.straight(haltOf(0).x());
    halts.push_back(route.length());
    for (int cell = 1; cell < count(); ++cell) {
        if (cell % columns == 0) {
            const qreal turn = cell / columns % 2 == 1 ? M_PI / 2 : -M_PI / 2;
            route.straight(overrun);
            route.curve(radius, turn);
            route.straight(rowHeight - 2 * radius);
            route.curve(radius, turn);
            route.straight(overrun);
        } else {
            const qreal turn = cell % 3 == 0 ? -bend : bend;
            route.straight(0.8 * unit);
            route.curve(bendRadius, turn);
            route.curve(bendRadius, -2 * turn);
            route.curve(bendRadius, turn);
            route.straight(0.8 * unit);
        }
        halts.push_back(route.length());
    }
    route.straight(1.3 * unit);
    return route;
}

std::vector<Placed> thingsOn(const MapPlan& map, qreal dusk)
{
    return MapMaker(map, dusk).make();
}

} // namespace railway
