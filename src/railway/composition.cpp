#include "railway/composition.h"

#include "railway/dice.h"
#include "railway/fitting.h"
#include "railway/plots.h"
#include "solids/things.h"

#include <QLineF>

#include <algorithm>

namespace railway {
namespace {

QStringList namesIn(const char* list)
{
    return QString(list).split(u' ', Qt::SkipEmptyParts);
}

class Composer {
public:
    Composer(const Layout& layout, const QRectF& whole, qreal dusk)
        : m_layout(layout), m_recipe(recipeOf(layout.setting)), m_dusk(dusk),
          // Scenery keeps a decent size beside the small wagons of a long train.
          m_unit(std::max(layout.pitch, std::sqrt(whole.width() * whole.height()) / 18)),
          m_plots(whole, m_unit), m_dice(layout.view),
          m_result{&m_recipe, whole, m_unit, layout.view}
    {
    }

    Composition compose()
    {
        QRectF puzzle;
        for (const QRectF& area : puzzleAreas(m_layout)) {
            m_plots.take(area);
            puzzle |= area & whole();
        }
        addDepots();
        for (const Placed& depot : m_result.things) {
            puzzle.setBottom(std::max(puzzle.bottom(), depot.box().bottom()));
        }
        m_result.road = {0, puzzle.top() - 0.42 * m_unit, whole().width(), 0.36 * m_unit};
        m_result.shore = puzzle.bottom() + 0.33 * m_unit;

        addLandmark();
        addStreet();
        addForeground();
        if (m_recipe.foreground == Foreground::Street) {
            lineUp(m_recipe.street, m_result.shore + 1.95 * m_unit, 0.8);
        }
        // The ground by the bays stays calm.
        for (const Lane& lane : m_layout.lanes) {
            const qreal calm = m_layout.tall ? 0.5 * m_layout.pitch : 0;
            m_plots.take(lane.bed.adjusted(-calm - m_layout.plateDepth, 0, calm, 0));
        }
        addVerge();
        addLamps();
        addPlots();
        addSights();
        addGrowth();
        std::ranges::stable_sort(m_result.things, {},
                                 [](const Placed& each) { return each.foot.y(); });
        return std::move(m_result);
    }

private:
    const QRectF& whole() const { return m_result.whole; }
    QRectF band(qreal top, qreal bottom) const { return {0, top, whole().width(), bottom - top}; }
    QRectF yard() const { return band(m_result.road.bottom(), m_result.shore - 0.24 * m_unit); }
    QRectF foreground() const
    {
        const qreal top = m_result.shore + (m_recipe.hasWater() ? 0.4 : 0.18) * m_unit;
        const bool isStreet = m_recipe.foreground == Foreground::Street;
        return band(top,
                    std::min(whole().bottom(), isStreet ? top + 0.46 * m_unit : whole().bottom()));
    }

    Placed thing(const QString& name, qreal size = 1, int variants = 6)
    {
        const int variant = m_dice.below(variants);
        auto& drawing = m_drawings[{name, variant}];
        if (!drawing) {
            drawing = std::make_shared<solids::Drawing>(solids::modelOf(name, {.variant = variant}),
                                                        0, m_dusk);
        }
        return {name, drawing, {}, size * m_unit};
    }

    void add(const Placed& placed)
    {
        m_plots.take(placed.box());
        m_result.things.push_back(placed);
    }

    // Finds it the free plot nearest to `wanted`, with its footprint on that ground.
    std::optional<Placed> sited(Placed placed, const QRectF& ground, QPointF wanted,
                                QMarginsF room = {}) const
    {
        const QRectF shape = placed.box() + room;
        const QRectF footprint = placed.map(placed.drawing->footprint());
        QRectF range = ground.adjusted(-footprint.left(), -footprint.top(), -footprint.right(),
                                       -footprint.bottom());
        range.setLeft(std::max(range.left(), -shape.left()));
        range.setTop(std::max(range.top(), -shape.top()));
        range.setRight(std::min(range.right(), whole().right() - shape.right()));
        const std::optional<QPointF> foot = m_plots.nearest(shape, range, wanted);
        placed.foot = foot.value_or(QPointF());
        return foot ? std::optional(placed) : std::nullopt;
    }

    // Within so many wagon lengths of a point, in the yard.
    void addNear(const Placed& placed, QPointF point, qreal reach, QMarginsF room = {})
    {
        const QPointF half(reach * m_unit, reach * m_unit);
        const auto found = sited(placed, QRectF(point - half, point + half) & yard(), point, room);
        if (found) {
            add(*found);
        }
    }

    // Puts it against the lane's buffer stop, if it has room there.
    std::optional<Placed> atEndOf(const Lane& lane, Placed placed) const
    {
        const QPointF first = m_layout.spanOf(lane.track, 0, 1).center();
        const QPointF way = (m_layout.spanOf(lane.track, -1, 1).center() - first) / m_layout.pitch;
        const QRectF shape = placed.box();
        const qreal reach = std::max({-way.x() * shape.left(), -way.x() * shape.right(),
                                      -way.y() * shape.top(), -way.y() * shape.bottom()});
        placed.foot = first + way * ((0.66 + detail::bufferLength) * m_layout.pitch + reach);
        const qreal overhang = placed.unit / 4;
        const bool fits = m_plots.isFree(placed.box()) &&
                          whole().adjusted(-overhang, 0, overhang, overhang).contains(placed.box());
        return fits ? std::optional(placed) : std::nullopt;
    }

    // Tries each size, in tenths of the wagons' scale, from the largest down.
    std::optional<Placed> largestAtEndOf(const Lane& lane, const QString& name, int most, int least,
                                         int variants)
    {
        const qreal scale = m_layout.pitch / m_unit;
        for (int tenths = most; tenths >= least; --tenths) {
            if (auto placed = atEndOf(lane, thing(name, scale * tenths / 10, variants))) {
                return placed;
            }
        }
        return std::nullopt;
    }

    // A colliery's headframe takes the place of the first depot where it fits.
    void addDepots()
    {
        const bool hasPit = m_layout.setting == Place::Colliery && !m_layout.tall;
        for (const Lane& lane : m_layout.lanes) {
            if (lane.depot.empty()) {
                continue;
            }
            if (hasPit && !m_result.landmark) {
                m_result.landmark = largestAtEndOf(lane, m_recipe.landmark, 10, 8, 1);
                if (m_result.landmark) {
                    m_plots.take(m_result.landmark->box());
                    continue;
                }
            }
            if (const auto depot =
                    largestAtEndOf(lane, QString::fromStdString(lane.depot), 12, 4, 2)) {
                add(*depot);
            }
        }
    }

    void addLandmark()
    {
        const bool sails = m_recipe.foreground == Foreground::Sea;
        const QPointF home = m_layout.poseAt(m_layout.first(), m_layout.home).centre;
        const QPointF wanted =
            sails ? QPointF(whole().width() * m_dice.between(0.1, 0.25), m_result.shore)
            : m_layout.setting == Place::Colliery
                ? m_layout.spanOf(m_layout.first(), -1, 1).center()
                : QPointF(home.x() + m_dice.between(-2, 0.5) * m_unit,
                          m_result.road.bottom() + m_unit);
        const std::vector grounds =
            sails ? std::vector{foreground()} : std::vector{yard(), band(0, m_result.road.top())};
        for (int tenths = 11; tenths >= 4 && !m_result.landmark; --tenths) {
            Placed placed = thing(m_recipe.landmark, tenths / 10.0, 1);
            placed.role = sails ? Role::Afloat : Role::Alone;
            // A steamer needs open water ahead.
            const QMarginsF room(0, 0, sails ? 0.9 * placed.unit : 0, 0);
            for (const QRectF& ground : grounds) {
                if (const auto found = sited(placed, ground, wanted, room)) {
                    m_result.landmark = found;
                    m_plots.take(found->box() + room);
                    return;
                }
            }
        }
    }

    // Where the room behind the road is shallow, its houses are smaller, as on a real layout.
    void addStreet()
    {
        const qreal kerb = m_result.road.top() - 0.05 * m_unit;
        const qreal size = std::clamp(kerb / m_unit / 1.5, 0.62, 0.95);
        lineUp(kerb > 0.42 * m_unit ? m_recipe.street : m_recipe.backdrop, kerb, size);
        addBackdrop(kerb - 0.72 * size * m_unit, size);
    }

    // Side by side, with their fronts on a line, and clear of whatever stands there already.
    void lineUp(const char* list, qreal line, qreal size)
    {
        const QStringList names = namesIn(list);
        qsizetype next = m_dice.below(static_cast<int>(names.size()));
        Placed placed = thing(names[next], size, 4);
        for (qreal x = -m_dice.between(0, 0.4) * m_unit; x < whole().right() && line > 0;) {
            placed.foot += QPointF(x, line) - placed.box().bottomLeft();
            if (m_plots.isFree(placed.box())) {
                add(placed);
                x += placed.box().width();
                placed = thing(names[++next % names.size()], size, 4);
            }
            x += m_unit / 30;
        }
    }

    void addBackdrop(qreal front, qreal size)
    {
        const QStringList names = namesIn(m_recipe.backdrop);
        const qreal unit = size * m_unit;
        for (int row = 0; front - row * 0.5 * unit > 0; ++row) {
            for (qreal x = -m_dice.between(0, 0.5) * unit; x < whole().right() + unit;) {
                Placed placed = thing(names[m_dice.below(static_cast<int>(names.size()))], size, 3);
                const QRectF footprint = placed.map(placed.drawing->footprint());
                placed.foot = {x + 0.3 * footprint.width(),
                               front - (row * 0.5 + m_dice.between(0, 0.25)) * unit -
                                   footprint.bottom() / 2};
                placed.role = Role::Backdrop;
                m_result.things.push_back(placed);
                // Now and then a glade parts two clumps.
                x += 0.72 * footprint.width() + (m_dice.below(6) == 0 ? 1.3 * unit : 0);
            }
        }
    }

    void addForeground()
    {
        const QStringList names = namesIn(m_recipe.ahead);
        const QMarginsF room = QMarginsF(0.14, 0, 0.14, 0) * m_unit;
        const QRectF ground = foreground();
        // A lighthouse comes first, and keeps to the side.
        qreal share = m_dice.between(m_recipe.foreground == Foreground::Sea ? 0.88 : 0, 0.97);
        for (const QString& name : names) {
            const QPointF wanted(whole().width() * share,
                                 ground.top() + m_dice.between(0.2, 0.7) * ground.height());
            for (const qreal size : {1.0, 0.8, 0.6}) {
                if (auto found = sited(thing(name, size), ground, wanted, room)) {
                    found->role = m_recipe.hasWater() ? Role::Afloat : Role::Alone;
                    add(*found);
                    break;
                }
            }
            // The golden ratio spreads any number of them evenly.
            share = std::fmod(share + 0.618, 1);
        }
    }

    // They light the mouths and the ends of the lanes.
    void addLamps()
    {
        for (const Lane* lane : {&m_layout.lanes.front(), &m_layout.lanes.back()}) {
            for (const qreal distance :
                 {lane->mouth - 1.2 * m_layout.pitch, lane->to - m_layout.pitch}) {
                addNear(thing("street-lamp", 0.9, 1), lane->route.pointAt(distance), 1.3,
                        QMarginsF(0.22, 0, 0.22, 0) * m_unit);
            }
        }
    }

    // They go where they are furthest from the middle, and frame the puzzle.
    void addPlots()
    {
        const std::array corners{yard().topLeft(), yard().bottomRight(), yard().topRight(),
                                 yard().bottomLeft()};
        std::size_t next = m_dice.below(4);
        for (const QString& name : namesIn(m_recipe.plots)) {
            const QPointF corner = corners.at(next++ % corners.size());
            for (const qreal size : {1.0, 0.8}) {
                if (const auto found = sited(thing(name, size), yard(), corner,
                                             QMarginsF(0.16, 0, 0.16, 0.08) * m_unit)) {
                    add(*found);
                    break;
                }
            }
        }
    }

    void addSights()
    {
        const QStringList clutter = namesIn(m_recipe.clutter);
        const QMarginsF room = QMarginsF(0.16, 0.04, 0.16, 0.1) * m_unit;
        std::vector<QPointF> served;
        if (m_result.landmark && m_result.landmark->role != Role::Afloat) {
            served.push_back(m_result.landmark->foot);
        }
        qreal share = m_dice.between(0, 1);
        bool atBack = m_dice.below(2) == 0;
        for (const QString& name : namesIn(m_recipe.sights)) {
            const QPointF wanted(whole().width() * share, atBack ? yard().top() : yard().bottom());
            if (const auto found = sited(thing(name, 0.92), yard(), wanted, room)) {
                add(*found);
                served.push_back(found->foot);
            }
            share = std::fmod(share + 0.618, 1);
            atBack = !atBack;
        }
        qsizetype next = 0;
        for (const QPointF point : served) {
            addNear(thing(clutter[next++ % clutter.size()], 0.9),
                    point + QPointF(0.2, 0.1) * m_unit, 1.25);
        }
    }

    void addVerge()
    {
        // Fences join up, and single things stand apart.
        const qreal width = thing(m_recipe.verge).box().width();
        const qreal step =
            width > 0.8 * m_unit ? m_unit : (m_recipe.hasWater() ? 1.2 : 2.4) * m_unit;
        std::vector<Placed> row;
        for (int i = 0; (i - 1) * step < whole().right(); ++i) {
            Placed placed = thing(m_recipe.verge, 1, 3);
            placed.foot = {(i + 0.3) * step,
                           m_result.shore - (m_recipe.hasWater() ? 0.05 : -0.04) * m_unit};
            placed.role = Role::Backdrop;
            if (m_plots.isFree(placed.box().adjusted(0, 0, 0, -0.04 * m_unit))) {
                row.push_back(placed);
            }
        }
        for (const Placed& placed : row) {
            add(placed);
        }
    }

    // Each clump grows from a corner of the yard, and keeps well clear of all else.
    void addGrowth()
    {
        const QStringList names = namesIn(m_recipe.growth);
        const QMarginsF room = QMarginsF(0.06, 0.06, 0.06, 0.06) * m_unit;
        for (const QPointF corner :
             {yard().topLeft(), yard().bottomRight(), yard().bottomLeft(), yard().topRight()}) {
            std::vector<Placed> clump;
            QPointF wanted = corner;
            for (qsizetype i = 0; i < 2 * names.size(); ++i) {
                const qreal reach = (clump.empty() ? 2.4 : 1.1) * m_unit;
                const QRectF near(wanted - QPointF(reach, reach), QSizeF(reach, reach) * 2);
                const qreal way = 2.4 * static_cast<qreal>(i);
                const QPointF aim =
                    wanted + QPointF(std::cos(way), 0.6 * std::sin(way)) * 0.62 * m_unit;
                auto found =
                    sited(thing(names[i % names.size()], 0.9, 3), near & yard(), aim, room);
                const auto crowds = [&](const Placed& other) {
                    return QLineF(other.foot, found->foot).length() < 0.36 * m_unit;
                };
                if (found && std::ranges::none_of(clump, crowds)) {
                    found->role = Role::Backdrop;
                    wanted = clump.empty() ? found->foot : wanted;
                    clump.push_back(*found);
                }
            }
            for (const Placed& placed : clump) {
                add(placed);
            }
        }
    }

    const Layout& m_layout;
    const Recipe& m_recipe;
    qreal m_dusk;
    qreal m_unit;
    Plots m_plots;
    Dice m_dice;
    std::map<std::pair<QString, int>, std::shared_ptr<const solids::Drawing>> m_drawings;
    Composition m_result;
};

} // namespace

Composition compose(const Layout& layout, const QRectF& whole, qreal dusk)
{
    return Composer(layout, whole, dusk).compose();
}

} // namespace railway
