#include "ui/inspection.h"
#include "ui/tour.h"

#include <QTest>

Q_DECLARE_METATYPE(Tour)

class ScreensTest : public QObject {
    Q_OBJECT

private slots:
    void everyScreenHolds_data()
    {
        QTest::addColumn<Tour>("tour");
        for (const QString& code : Language::available()) {
            QTest::newRow(qPrintable(code)) << Tour{.language = code};
            QTest::newRow(qPrintable(code + "-200")) << Tour{.language = code, .textSize = "200"};
        }
        QTest::newRow("sideways") << Tour{.size = {640, 360}, .language = "ru"};
        QTest::newRow("sideways-200") << Tour{.size = {640, 360}, .textSize = "200"};
        QTest::newRow("desktop") << Tour{.size = {1280, 800}, .language = "ar", .theme = "dark"};
        QTest::newRow("notch") << Tour{.size = {393, 852}, .insets = {0, 59, 0, 34}};
        QTest::newRow("notch-sideways")
            << Tour{.size = {852, 393}, .language = "ar", .insets = {59, 0, 20, 21}};
    }

    void everyScreenHolds()
    {
        QFETCH(const Tour, tour);
        takeTour(tour, [](const Player& player) {
            return inspection::text(player) + inspection::targets(player);
        });
    }

    void allTextStandsOut_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::newRow("light") << "light";
        QTest::newRow("dark") << "dark";
    }

    void allTextStandsOut()
    {
        QFETCH(const QString, theme);
        takeTour({.size = {1280, 800}, .theme = theme}, inspection::contrast);
    }

    void tabReachesEveryControlAndShowsWhereItIs() { takeTour({}, inspection::focus); }

    void aControlHiddenBehindASheetDoesNotGetTheFocusBack()
    {
        const Player player({.seed = 1}, {360, 640});
        QQuickItem* menu = player.item("menu");
        menu->forceActiveFocus(Qt::TabFocusReason);
        player.press(Qt::Key_Space);
        player.item("close");
        menu->setVisible(false);
        player.press(Qt::Key_Escape);
        QTRY_VERIFY(player.find("close") == nullptr);
        player.settle();
        QVERIFY(player.window()->activeFocusItem()->isVisible());
        player.solveByKeys();
        QVERIFY(player.item("result")->isVisible());
    }

    void theInspectionSeesFaults()
    {
        const Player player({.seed = 1}, {360, 640});
        QQuickItem* message = player.item("message");
        message->setProperty("color", QColor("#b0b0b0"));
        QVERIFY(inspection::contrast(player).join(' ').contains("has a contrast of 1.9"));
        message->setProperty("wrapMode", 0);
        player.item("undo")->setHeight(40);
        player.settle();
        QVERIFY(inspection::text(player).join(' ').contains("is cut"));
        player.item("moves")->setX(player.item("par")->x());
        QVERIFY(inspection::text(player).join(' ').contains("overlaps"));
        QCOMPARE(inspection::targets(player), {"\"Undo\" is too small to touch"});
        player.item("menu")->setActiveFocusOnTab(false);
        QCOMPARE(inspection::focus(player), {"\"Menu\" is not reached by Tab"});
    }
};

QTEST_MAIN(ScreensTest)
#include "tst_screens.moc"
