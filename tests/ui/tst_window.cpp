#include "app/window_habits.h"
#include "ui/player.h"

namespace {
constexpr QSize phone(360, 640);
} // namespace

// The window's habits, its sheets and its settings.
class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void aResizeJustAfterAFigureHasGoneIsSafe()
    {
        const Player player({.seed = 1});
        player.sorting().lessons()->open(1);
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        player.window()->contentItem()->setWidth(300);
        player.resize({360, 640});
        QVERIFY(!player.find("standing") && player.centreOf("target").x() < 360);
    }

    void itReopensAsItWasLeft()
    {
        const QTemporaryDir home;
        const QRect place(40, 50, 500, 420);
        {
            const Player player({}, place.size(), home.path());
            player.window()->setGeometry(place);
            player.type("m");
            player.press(Qt::Key_F11);
            QTRY_COMPARE(player.window()->visibility(), QWindow::FullScreen);
            player.window()->close();
        }
        const Program again({}, {home.path(), home.path()});
        QTRY_COMPARE(again.window()->visibility(), QWindow::FullScreen);
        QTest::keyClick(again.window(), Qt::Key_F11);
        QTRY_COMPARE(again.window()->visibility(), QWindow::Windowed);
        QTRY_COMPARE(again.window()->geometry(), place);
    }

    void itKeepsToAScreenThatExists_data()
    {
        QTest::addColumn<QString>("kept");
        QTest::addColumn<QRect>("area");
        QTest::newRow("on the second") << "1100 20 600 400 0" << QRect(1100, 20, 600, 400);
        QTest::newRow("on one that is gone") << "-1500 20 600 400 0" << QRect(200, 150, 600, 400);
        QTest::newRow("half off") << "-300 600 600 400 0" << QRect(0, 300, 600, 400);
        QTest::newRow("too large") << "0 0 1200 4000 0" << QRect(0, 0, 1000, 700);
        QTest::newRow("too small") << "5 5 1 1 0" << QRect(5, 5, 320, 320);
        QTest::newRow("senseless") << "wide open" << QRect(0, 0, 1000, 700);
    }

    void itKeepsToAScreenThatExists()
    {
        QFETCH(const QString, kept);
        QFETCH(const QRect, area);
        const QTemporaryDir home;
        Settings settings(home.filePath("settings.ini"));
        settings.setValue("window", kept);
        QCOMPARE(WindowHabits::placeIn(settings, {{0, 0, 1000, 700}, {1000, 0, 800, 600}}).area,
                 area);
    }

    void soundHasAVolume()
    {
        const QTemporaryDir home;
        {
            const Player player({}, {1280, 800}, home.path());
            QCOMPARE(player.settings().volume(), 100);
            player.openFromMenu("openSettings");
            player.item("volume")->forceActiveFocus();
            player.press(Qt::Key_Left);
            player.press(Qt::Key_Left);
        }
        QCOMPARE(Settings(home.filePath("settings.ini")).volume(), 80);
    }

    void aSheetDoesNotMoveUnderTheFinger()
    {
        for (const QSize size : {phone, QSize(1280, 800)}) {
            const Player player({}, size);
            player.openFromMenu("openEditor");
            for (const auto& [button, times] : {std::pair("sidings-more", 3),
                                                {"wagons-more", 12},
                                                {"sidings-less", 4},
                                                {"shuffle", 2}}) {
                player.touch(button);
                const QPoint finger = player.centreOf(button);
                for (int tap = 1; tap < times; ++tap) {
                    player.tapAt(finger);
                    player.settle();
                    QCOMPARE(player.centreOf(button), finger);
                }
            }
            QCOMPARE(player.sorting().editor()->train().size(), 20);
            QCOMPARE(player.sorting().editor()->sidings().size(), 1);
        }
    }

    void withAnimationOffNothingMovesByItself()
    {
        const Player player({.seed = 1});
        player.openFromMenu("openSettings");
        player.click("speed-off");
        player.click("close");
        player.click("close");
        player.type("a1ad");
        QCOMPARE(player.strayWagons(), QList<int>{});
        player.solveByKeys();
        player.item("result");
        player.settle();
        const QImage first = player.window()->grabWindow();
        QCOMPARE(player.running().filter(QRegularExpression("^(?!Timer$)")), QStringList());
        player.waitForStillness();
        QCOMPARE(player.window()->grabWindow(), first);
    }

    void theThemeChangesAtOnce()
    {
        const Player player({.seed = 1});
        const auto grass = [&] {
            return player.window()
                ->grabWindow()
                .copy(0, 70, 1280, 600)
                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .lightness();
        };
        player.settings().setTheme("light");
        const int day = grass();
        player.openFromMenu("openSettings");
        player.click("theme-dark");
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_Escape);
        QVERIFY(grass() < day * 2 / 3);
    }

    void backClosesOneSheetAtATime()
    {
        const Player player({}, phone);
        player.openFromMenu("openEditor");
        for (int layer = 0; layer < 3; ++layer) {
            QVERIFY(player.find("close"));
            player.press(Qt::Key_Back);
        }
        QVERIFY(!player.find("close") && player.host().current() == "yard");
        QTRY_VERIFY(!player.window()->findChild<QObject*>("editorSheet"));
    }

    void quitsQuietlyWithSheetsOpen()
    {
        const Player player({}, phone);
        player.openFromMenu("openEditor");
        QVERIFY(player.window()->findChild<QObject*>("editorSheet"));
    }
};

QTEST_MAIN(WindowTest)
#include "tst_window.moc"
