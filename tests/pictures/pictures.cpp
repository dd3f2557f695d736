#include "games/goods/rules/branch_line.h"
#include "railway/rail_scene.h"
#include "solids/drawing.h"
#include "solids/things.h"
#include "ui/player.h"

#include <QPainter>
#include <QSvgGenerator>

namespace {

constexpr QSize desktop(1280, 800);

void openJob(const Player& player, int job)
{
    player.settings().setAllOpen(true);
    player.goods().line()->open(job);
    player.waitForDeal();
}

void playJob(const Player& player, int stop, int number, std::size_t moves)
{
    player.settings().setSpeed("off");
    openJob(player, goods::line::firstOf(stop) + number - 1);
    std::vector<goods::Move> line = player.goods().yard()->puzzle().solution.moves;
    line.resize(moves);
    player.goods().yard()->play(line);
}

void keep(const Player& player, const QString& name)
{
    QTest::mouseMove(player.window(), {300, 20});
    player.settle();
    QVERIFY(player.window()->grabWindow().save("docs/" + name + ".png", nullptr, 0));
}

// `share` is the engine's, of the width of the square.
void paintIcon(QPainter& painter, qreal side, qreal share)
{
    const solids::Drawing engine(solids::modelOf("engine", {.variant = 1, .phase = 0.1}), -18);
    const qreal unit = share * side / engine.bounds().width();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QPointF(side, side) / 2 - engine.bounds().center() * unit);
    painter.scale(unit, unit);
    engine.paint(painter);
}

} // namespace

// Makes the project's pictures from the real game. scripts/pictures runs it.
class Pictures : public QObject {
    Q_OBJECT

private slots:
    void docs()
    {
        keep(Player({.seed = 1}, desktop), "screenshot");
        const Player player({.seed = 1, .level = 6}, desktop);
        player.settings().setSpeed("off");
        player.type("a1a2a");
        keep(player, "sorting-yard");

        player.host().open("goods-yard");
        playJob(player, 2, 8, 3);
        keep(player, "technical/market-town");
        for (int job = 0; job < 9; ++job) {
            openJob(player, job);
            player.goods().yard()->play(player.goods().yard()->puzzle().solution.moves);
        }
        player.settings().setTheme("dark");
        playJob(player, 8, 8, 1);
        keep(player, "goods-yard");
        player.settings().setTheme("light");
        player.settings().setAllOpen(false);
        player.goods().line()->open(goods::line::firstOf(2));
        player.click("toMap");
        keep(player, "map");
        player.click("stop1");
        keep(player, "branch-line");
        player.click("close");

        player.goods().editor()->newLayout("G3/5:ABCDE=FCHAD/3:FGH/3:", "Saltmarsh Quay");
        const QStringList names{"Coal",  "Salt van", "Cattle", "Grain",
                                "Stone", "Timber",   "Pipes",  "Fruit"};
        for (int wagon = 0; wagon < names.size(); ++wagon) {
            player.goods().tools()->choose(wagon < 5 ? "1" : "2", wagon % 5);
            player.goods().tools()->setName(names[wagon]);
        }
        player.click("place-jobs");
        player.click("layout0");
        player.click("showSolution");
        QTRY_VERIFY(!player.goods().follower()->isBusy());
        player.click("showsClock");
        keep(player, "follow-along");
        player.click("close");
        player.click("close");

        player.host().open("station");
        keep(player, "station");
        for (const auto& [game, level] :
             {std::pair("arrow-maze", 48), {"nodes", 19}, {"dig-site", 16}}) {
            player.host().open(game);
            player.model().levelSet()->open(level);
            player.waitForDeal();
            keep(player, game);
        }
    }

    void icons()
    {
        const QColor green(0x1f6048);
        QSvgGenerator svg;
        svg.setFileName("packaging/icon.svg");
        svg.setTitle("Shunting Yard");
        svg.setDescription("Drawn by scripts/pictures");
        svg.setViewBox(QRect(0, 0, 256, 256));
        QPainter painter(&svg);
        painter.setPen(Qt::NoPen);
        painter.setBrush(green);
        painter.drawRoundedRect(svg.viewBox(), 52, 52);
        paintIcon(painter, 256, 0.82);
        QVERIFY(painter.end());

        // Android shows only the middle two thirds, on a ground of its own.
        for (const bool isAndroid : {true, false}) {
            QImage image(QSize(1, 1) * (isAndroid ? 432 : 1024),
                         isAndroid ? QImage::Format_ARGB32 : QImage::Format_RGB32);
            image.fill(isAndroid ? Qt::transparent : green);
            painter.begin(&image);
            paintIcon(painter, image.width(), isAndroid ? 0.5 : 0.8);
            painter.end();
            QVERIFY(image.save(
                isAndroid ? "packaging/android/package/res/drawable-xxxhdpi/icon_foreground.png"
                          : "packaging/ios/Assets.xcassets/AppIcon.appiconset/icon.png"));
        }
    }

    // A sheet for each size, with a row or two for each stop, and the lengths of the bays.
    void contactSheets()
    {
        for (const auto& [size, columns, scale] :
             {std::tuple(desktop, 6, 0.4), {QSize(360, 640), 12, 0.6}}) {
            const Player player({.game = "goods-yard"}, size);
            player.settings().setSpeed("off");
            const QSize cell = size * scale;
            QImage sheet(cell.width() * columns, cell.height() * 96 / columns,
                         QImage::Format_RGB32);
            QPainter painter(&sheet);
            QList<qreal> bays;
            for (int job = 0; job < 96; ++job) {
                openJob(player, job);
                player.settle();
                painter.drawImage(job % columns * cell.width(), job / columns * cell.height(),
                                  player.window()->grabWindow().scaled(cell, Qt::IgnoreAspectRatio,
                                                                       Qt::SmoothTransformation));
                bays.append(player.window()->findChild<RailScene*>()->geometry()->pitch());
            }
            QVERIFY(sheet.save(QString("build/contact-sheet-%1.png").arg(size.width())));
            player.host().open("yard");
            for (int level = 1; level <= 12; ++level) {
                player.sorting().run()->start(1, level);
                player.waitForDeal();
                bays.append(player.item("yardView")->findChild<RailScene*>()->geometry()->pitch());
            }
            std::ranges::sort(bays);
            qInfo() << size << "least bay" << bays.first() << "nine in ten at least" << bays[10]
                    << "median" << bays[54];
        }
    }
};

QTEST_MAIN(Pictures)
#include "pictures.moc"
