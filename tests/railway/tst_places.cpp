#include "railway/composition.h"
#include "railway/plots.h"
#include "solids/picture.h"
#include "solids/things.h"
#include "support/layouts.h"

#include <QRegularExpression>
#include <QTest>

using namespace railway;

namespace {

// Calls `check` with each fixed puzzle's layout and place, and a name for messages.
template <typename Check>
void forEachPlace(Check check)
{
    QFETCH_GLOBAL(const QSizeF, size);
    static std::map<qreal, std::vector<std::pair<Layout, Composition>>> made;
    auto& places = made[size.width()];
    for (const RailPlan& plan : places.empty() ? support::everyPlan() : std::vector<RailPlan>()) {
        const Layout layout = layOut(plan, {2, 2, size.width() - 4, size.height() - 76});
        places.emplace_back(layout, compose(layout, {{}, size}, 0));
    }
    for (std::size_t i = 0; i < places.size() && !QTest::currentTestFailed(); ++i) {
        check(places[i].first, places[i].second,
              QString("%1-%2: ").arg(i / 12 + 1).arg(i % 12 + 1));
    }
}

std::vector<Placed> allOf(const Composition& place)
{
    std::vector<Placed> all = place.things;
    if (place.landmark) {
        all.push_back(*place.landmark);
    }
    return all;
}

} // namespace

// The scenery of all 96 jobs and 12 levels.
class PlacesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QSizeF>("size");
        QTest::newRow("phone") << QSizeF(360, 524);
        QTest::newRow("desktop") << QSizeF(1280, 742);
    }

    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void nothingStandsOnTheRailsOrInAnotherThingOrTheWrongElement()
    {
        forEachPlace([](const Layout& layout, const Composition& place, const QString& job) {
            QVERIFY2(place.landmark, qPrintable(job));
            const std::vector<Placed> all = allOf(place);
            const std::vector<QRectF> puzzle = puzzleAreas(layout);
            for (const Placed& thing : all) {
                const QByteArray name = (job + thing.name).toUtf8();
                const QRectF box = thing.box() & place.whole;
                QVERIFY2(
                    std::ranges::none_of(puzzle, [&](auto area) { return area.intersects(box); }),
                    name);
                QVERIFY2(thing.role == Role::Backdrop ||
                             std::ranges::none_of(all,
                                                  [&](const Placed& other) {
                                                      return &other != &thing &&
                                                             other.role != Role::Backdrop &&
                                                             other.box().intersects(box);
                                                  }),
                         name);
                const QRectF footprint = thing.map(thing.drawing->footprint());
                QVERIFY2(thing.role == Role::Afloat
                             ? footprint.top() > place.shore + 0.35 * place.unit
                             : !place.recipe->hasWater() ||
                                   footprint.bottom() < place.shore + 0.1 * place.unit,
                         name);
            }
        });
    }

    void aSidingEndsAtWhatItServes()
    {
        forEachPlace([](const Layout& layout, const Composition& place, const QString& job) {
            for (const Lane& lane : layout.lanes) {
                const QRectF beyond = layout.spanOf(lane.track, -2, 2);
                QVERIFY2(lane.depot.empty() ||
                             std::ranges::any_of(allOf(place),
                                                 [&](const Placed& thing) {
                                                     return (thing.name.toStdString() ==
                                                                 lane.depot ||
                                                             thing.name == "headframe") &&
                                                            thing.box().intersects(beyond);
                                                 }),
                         qPrintable(job));
            }
        });
    }

    void eachJobHasAViewOfItsOwnAndKeepsIt()
    {
        const auto viewOf = [](const Composition& place) {
            QStringList things;
            for (const Placed& each : place.things) {
                things.append(
                    QString("%1 %2 %3").arg(each.name).arg(each.foot.x()).arg(each.foot.y()));
            }
            return things;
        };
        QSet<QStringList> views;
        forEachPlace([&](const Layout& layout, const Composition& place, const QString&) {
            views.insert(viewOf(place));
            QCOMPARE(viewOf(compose(layout, place.whole, 1)), viewOf(place));
        });
        QCOMPARE(views.size(), 108);
    }

    void noStandingWagonReachesAnOrdersPlate()
    {
        QFETCH_GLOBAL(const QSizeF, size);
        QRectF tallest;
        for (const char* name : {"van", "cattle", "tanker", "crates", "logs", "churns"}) {
            tallest |=
                solids::Drawing(solids::modelOf(name), size.width() < 400 ? 90 : 180).bounds();
        }
        forEachPlace([&](const Layout& layout, const Composition&, const QString& job) {
            for (const Lane& lane : layout.lanes) {
                for (int bay = 0; bay < lane.places && layout.isClosed(); ++bay) {
                    const QRectF wagon(layout.spanOf(lane.track, bay, 1).center() +
                                           tallest.topLeft() * layout.pitch,
                                       tallest.size() * layout.pitch);
                    for (const Lane& other : layout.lanes) {
                        QVERIFY2(!wagon.intersects(layout.labelOf(other.track, 0, other.places)),
                                 qPrintable(job));
                    }
                }
            }
        });
    }

    void mostOfEveryWagonHasItsColour()
    {
        QFETCH_GLOBAL(const QSizeF, size);
        for (const char* name :
             {"open", "coke", "stone", "crates", "barrels", "churns", "sacks", "hay", "logs",
              "pipes", "planks", "girders", "van", "cattle", "sheet", "tanker"}) {
            const QImage image =
                solids::pictureOf(solids::Drawing(solids::modelOf(name, {.colour = 0xff00ff}),
                                                  size.width() < 400 ? 90 : 180),
                                  60)
                    .image;
            int all = 0;
            int coloured = 0;
            for (int at = 0; at < image.width() * image.height(); ++at) {
                const QRgb pixel = image.pixel(at % image.width(), at / image.width());
                all += qAlpha(pixel) == 255 ? 1 : 0;
                coloured +=
                    qAlpha(pixel) == 255 && std::min(qRed(pixel), qBlue(pixel)) > qGreen(pixel) + 60
                        ? 1
                        : 0;
            }
            QVERIFY2(2 * coloured > all,
                     qPrintable(QString("%1: %2 of %3").arg(name).arg(coloured).arg(all)));
        }
    }

    void everyLandmarkAnswersAWin()
    {
        for (int place = 0; place <= static_cast<int>(Place::Summit); ++place) {
            const auto pictureAt = [&](qreal phase) {
                const char* name = recipeOf(static_cast<Place>(place)).landmark;
                return solids::pictureOf(solids::Drawing(solids::modelOf(name, {.phase = phase})),
                                         40)
                    .image;
            };
            QVERIFY(pictureAt(0) != pictureAt(0.4) && pictureAt(0.4) != pictureAt(0.7));
        }
    }
};

QTEST_APPLESS_MAIN(PlacesTest)
#include "tst_places.moc"
