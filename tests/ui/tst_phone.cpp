#include "ui/player.h"

#include <QGuiApplication>
#include <QSignalSpy>
#include <QTest>

namespace {

constexpr QSize phone(360, 640);

} // namespace

class PhoneTest : public QObject {
    Q_OBJECT

private slots:
    void backClosesOneLayerAPress()
    {
        const Player player({.seed = 1}, phone);
        player.solveByKeys();
        player.touch("review");
        player.type("a");
        player.press(Qt::Key_F1);
        const auto layers = [&] {
            return (player.find("close") ? 1 : 0) + (player.yard().pickedWagon() > 0 ? 1 : 0) +
                   (player.find("done") ? 1 : 0);
        };
        for (int left = 3; left > 0; --left) {
            QCOMPARE(layers(), left);
            QVERIFY(pressBack(player, true));
            QCOMPARE(layers(), left);
            QVERIFY(pressBack(player));
        }
        player.openFromMenu("endRun");
        QVERIFY(pressBack(player));
        QVERIFY(!player.find("report"));
        QVERIFY(pressBack(player) && player.host().current() == "map");
        QVERIFY2(!pressBack(player), "on the map, Back is the system's");
    }

    void noDragStartsAtTheEdge()
    {
        const Player player({.seed = 1, .level = 12}, {640, 360});
        const QPoint edge(22, player.centreOf("trackA").y());
        QVERIFY(player.item("trackA")->contains(player.item("trackA")->mapFromScene(edge)));
        player.dragByTouch(edge, player.centreOf("track1"));
        QCOMPARE(player.yard().state().count + player.yard().pickedWagon(), 0);
        player.dragByTouch(edge, edge);
        QVERIFY(player.yard().pickedWagon() > 0);
    }

    void everyWagonCanBeDraggedFromOutsideTheEdge()
    {
        const Player player({.seed = 1}, phone);
        for (const QSize size : {phone, phone.transposed()}) {
            player.resize(size);
            for (int level = 1; level <= yard::lastLevel; ++level) {
                player.sorting().run()->start(1, level);
                player.waitForDeal();
                player.settle();
                for (int wagon = 1; wagon <= yard::wagonCount(player.yard().state()); ++wagon) {
                    const int x = player.centreOf(QString("place%1").arg(wagon)).x();
                    QVERIFY(x >= 24 && x <= size.width() - 24);
                }
            }
        }
    }

    void turningOrSuspendingInMidDragChangesNothing()
    {
        const Player player({.seed = 1, .level = 5}, phone);
        player.type("a2");
        const std::array<std::function<void()>, 2> upsets{
            [&] { player.resize(phone.transposed()); },
            [] { emit qGuiApp->applicationStateChanged(Qt::ApplicationSuspended); }};
        for (const auto& upset : upsets) {
            const yard::State before = player.yard().state();
            player.dragByTouch(player.centreOf("trackA"), player.centreOf("track1"), [&] {
                QVERIFY(player.find("dragged"));
                upset();
            });
            player.waitForRest();
            QVERIFY(player.yard().state() == before);
            QVERIFY(!player.find("dragged"));
            QCOMPARE(player.strayWagons(), QList<int>{});
            player.dragByTouch(player.centreOf("trackA"), player.centreOf("track1"));
            QCOMPARE(player.yard().state().count, before.count + 1);
        }
    }

    void theKeyboardCoversNoField_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("keyboardTop");
        QTest::addColumn<QString>("textSize");
        QTest::newRow("upright") << phone << 340 << "100";
        QTest::newRow("upright-200") << phone << 340 << "200";
        QTest::newRow("sideways") << phone.transposed() << 160 << "100";
    }

    void theKeyboardCoversNoField()
    {
        QFETCH(const QSize, size);
        QFETCH(const int, keyboardTop);
        QFETCH(const QString, textSize);
        const Player player({.seed = 1}, size);
        player.settings().setTextSize(textSize);
        const auto isInSight = [&](const QString& name) {
            player.settle();
            const QQuickItem* item = player.item(name);
            QRectF sight(0, 0, size.width(), keyboardTop);
            for (const QQuickItem* above = item; above != nullptr; above = above->parentItem()) {
                sight &= above->clip() ? above->mapRectToScene(above->boundingRect()) : sight;
            }
            return sight.contains(
                item->mapRectToScene(item->boundingRect()).adjusted(1, 1, -1, -1));
        };
        const auto typeInto = [&](const QString& field) {
            player.touch(field);
            player.platform().setKeyboard(QRect(0, keyboardTop, size.width(), 300));
        };

        player.openFromMenu("openCodes");
        typeInto("typedCode");
        QTRY_VERIFY(isInSight("typedCode"));
        player.type("1:1,1");
        player.press(Qt::Key_Return);
        QTRY_VERIFY(isInSight("problem") && isInSight("typedCode"));
        player.platform().setKeyboard({});
        player.touch("close");
        player.touch("close");

        player.host().open("arrow-maze");
        player.waitForDeal();
        player.openFromMenu("editCurrent");
        player.touch("openSave");
        typeInto("boardName");
        QTRY_VERIFY(isInSight("boardName"));
    }

    void aboutHoldsWhatTheStoresAskFor()
    {
        const Player player({.seed = 1}, phone);
        const auto shows = [&](const QString& words) {
            return std::ranges::any_of(player.topLayer(), [&](const QQuickItem* item) {
                return item->property("text").toString().contains(words);
            });
        };
        player.openFromMenu("openSettings");
        player.touch("openAbout");
        QVERIFY(shows("collects nothing"));
        player.touch("openLicence");
        QVERIFY(shows("GNU LESSER GENERAL PUBLIC LICENSE Version 3"));
        QVERIFY(shows("END OF TERMS AND CONDITIONS"));
    }

    void noFrameIsDrawnAtRest()
    {
        const Player player({.seed = 1}, phone);
        QSignalSpy frames(player.window(), &QQuickWindow::afterRendering);
        const auto comesToRest = [&] {
            const bool drew = frames.wait(2000) || !frames.isEmpty();
            const QDeadlineTimer patience(20'000);
            while (frames.wait(1100) && !patience.hasExpired()) {
            }
            frames.clear();
            return drew && !patience.hasExpired();
        };
        player.type("a1a");
        QVERIFY(comesToRest());
        player.press(Qt::Key_Escape);
        player.solveByKeys();
        QVERIFY(comesToRest());
        player.openFromMenu("openCodes");
        player.touch("typedCode");
        QVERIFY(comesToRest());
    }

private:
    // Whether the game took the key.
    static bool pressBack(const Player& player, bool held = false)
    {
        QKeyEvent press(QEvent::KeyPress, Qt::Key_Back, {}, {}, held);
        QCoreApplication::sendEvent(player.window(), &press);
        return press.isAccepted();
    }
};

QTEST_MAIN(PhoneTest)
#include "tst_phone.moc"
