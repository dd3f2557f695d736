#include "app/window_habits.h"
#include "ui/player.h"

// A desktop app's habits.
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
};

QTEST_MAIN(WindowTest)
#include "tst_window.moc"
