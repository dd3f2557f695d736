#include "shell/keyboard.h"
#include "ui/player.h"

#include <QTest>

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void switchesLiveAndIsRemembered()
    {
        const QTemporaryDir home;
        {
            const Player player({.seed = 1, .level = 2, .language = "en"}, {360, 640}, home.path());
            player.type("ad");
            QCOMPARE(player.text("message"), "Wagon 1 must leave before 3");
            player.openFromMenu("openSettings");
            player.touch("openLanguage");
            QCOMPARE(player.text("language-ja"), "日本語");
            player.touch("language-pl");
            QCOMPARE(player.text("message"), "Wagon 1 musi odjechać przed wagonem 3");
            QCOMPARE(player.text("close"), "Zamknij");
            QCOMPARE(player.yard().lane("1")->title(), "Bocznica 1");
        }
        const Player again({}, {360, 640}, home.path());
        QCOMPARE(again.text("hint"), "Porada");
    }

#ifdef Q_OS_LINUX
    // CTest runs this program with the system's language set to de_AT.
    void followsTheSystem()
    {
        if (qgetenv("LANGUAGE") != "de_AT") {
            QSKIP("needs LANGUAGE=de_AT");
        }
        const Player player({.seed = 1});
        QCOMPARE(player.text("hint"), "Tipp");
        player.openFromMenu("openSettings");
        player.click("openLanguage");
        player.click("language-fr");
        QCOMPARE(player.text("hint"), "Indice");
        player.click("language-");
        QCOMPARE(player.text("hint"), "Tipp");
    }
#endif

    void arabicMirrorsTheMenusAndNeverTheBoard()
    {
        const Player player({.seed = 1, .level = 2, .language = "ar"}, {360, 640});
        QVERIFY(player.centreOf("undo").x() > player.centreOf("menu").x());
        QVERIFY(player.centreOf("level").x() > player.centreOf("par").x());
        QVERIFY(player.centreOf("trackA").x() < player.centreOf("trackD").x());
        QCOMPARE(player.strayWagons(), QList<int>{});
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Right, Qt::Key_Space}) {
            player.press(key);
        }
        QCOMPARE(player.yard().lane("1")->rowCount(), 1);

        player.openFromMenu("openCodes");
        QVERIFY(player.centreOf("close").x() < 100);
        QCOMPARE(player.item("currentCode")->property("effectiveHorizontalAlignment").toInt(),
                 Qt::AlignLeft);
        player.click("close");
        player.click("openLevels");
        player.click("openEditor");
        QVERIFY(player.centreOf("editorWagon0").x() < player.centreOf("editorWagon1").x());
    }

    void trackKeysWorkOnAnyLayout()
    {
        QCOMPARE(Keyboard::letterOf(0x661, "١", 0), "1");
        QCOMPARE(Keyboard::letterOf(Qt::Key_A, "a", 24), "A");
#ifdef Q_OS_LINUX
        QCOMPARE(Keyboard::letterOf(0x424, "ф", 38), "A");
        QCOMPARE(Keyboard::letterOf(0x64a, "ي", 40), "D");
        QCOMPARE(Keyboard::letterOf(Qt::Key_Ampersand, "&", 10), "1");
#endif
    }
};

QTEST_MAIN(LanguagesTest)
#include "tst_languages.moc"
