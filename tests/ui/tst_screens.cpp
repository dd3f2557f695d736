#include "ui/inspection.h"
#include "ui/tour.h"

#include <QTest>

class ScreensTest : public QObject {
    Q_OBJECT

private slots:
    // A sample of tst_tour, in the hardest setting that it has.
    void everyScreenHoldsInLargeArabic()
    {
        takeTour({.language = "ar", .textSize = "200"}, inspection::layout);
    }

    void aLargerSystemFontEnlargesTheText()
    {
        const QFont usual = QGuiApplication::font();
        QFont larger = usual;
        larger.setPixelSize(18);
        QGuiApplication::setFont(larger);
        const qreal scale = Platform::textScale();
        QGuiApplication::setFont(usual);
        QVERIFY(scale >= 1.2);
    }

    void aLessonKeepsItsSentenceBesideANotice()
    {
        const Player player({.seed = 1, .level = 1, .game = "arrow-maze"});
        player.maze().maze()->tap(player.maze().maze()->puzzle().board.start);
        player.maze().levelSet()->open(25);
        player.waitForDeal();
        QTRY_VERIFY(player.text("message").endsWith("Undo brings back the game you were playing"));
        QVERIFY(player.text("message").startsWith(player.maze().maze()->note()));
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
