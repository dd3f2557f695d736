#include "app/catalogue.h"
#include "ui/player.h"

namespace {

// Somewhere on an item, so that small things get their share; or anywhere at all.
QPoint anywhere(const Player& player, core::Random& random)
{
    const QList<QQuickItem*> items = player.topLayer();
    const QQuickItem* item = items[random.below(static_cast<int>(items.size()))];
    const QRect window({}, player.window()->size());
    const QPoint centre = item->mapToScene(item->boundingRect().center()).toPoint();
    if (random.below(4) > 0 && window.adjusted(1, 1, -1, -1).contains(centre)) {
        return centre;
    }
    const int x = 1 + random.below(window.width() - 2);
    return {x, 1 + random.below(window.height() - 2)};
}

void act(const Player& player, core::Random& random)
{
    constexpr std::array keys{Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Return, Qt::Key_Space,
                              Qt::Key_Tab,    Qt::Key_Left,   Qt::Key_Up,     Qt::Key_Right,
                              Qt::Key_Down,   Qt::Key_Plus,   Qt::Key_Minus};
    const QString letters = "0123adhmprsuuy";
    const QPoint from = anywhere(player, random);
    const QPoint to = anywhere(player, random);
    const std::array<std::function<void()>, 7> inputs{
        [&] { QTest::mouseClick(player.window(), Qt::LeftButton, {}, from); },
        [&] { player.tapAt(from); },
        [&] { player.dragByMouse(from, to); },
        [&] { player.dragByTouch(from, to); },
        [&] { QTest::mouseMove(player.window(), from); },
        [&] { player.press(keys[random.below(keys.size())]); },
        [&] { player.type(letters[random.below(static_cast<int>(letters.size()))]); }};
    inputs[random.below(inputs.size())]();
}

} // namespace

// Player fails the test on any warning, such as a binding that reads null.
class RandomInputTest : public QObject {
    Q_OBJECT

private slots:
    void nothingWarns_data()
    {
        QTest::addColumn<QString>("game");
        for (const QString& name : GameHost::namesOf(catalogue())) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void nothingWarns()
    {
        QFETCH(const QString, game);
        const int seed = qEnvironmentVariableIntValue("YARD_SEED");
        core::Random random(seed);
        const Player player(game == "station" ? Opening{.game = game}
                                              : Opening{.seed = seed, .level = 2, .game = game},
                            {900, 560});
        for (int step = 0; step < 240; ++step) {
            // Neither quitting nor the user's own files are the test's to touch.
            for (const char* name :
                 {"quit", "exportProgress", "importProgress", "saveFile", "openFile"}) {
                if (QQuickItem* button = player.find(name)) {
                    button->setEnabled(false);
                }
            }
            act(player, random);
            QCoreApplication::processEvents();
            if (step % 40 == 39) {
                player.host().open(game);
                player.resize(step % 80 == 39 ? QSize(360, 640) : QSize(900, 560));
            }
        }
        QVERIFY(player.window()->isVisible());
    }
};

QTEST_MAIN(RandomInputTest)
#include "tst_random_input.moc"
