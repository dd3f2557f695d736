#include "games/maze/rules/design.h"
#include "support/files.h"
#include "support/puzzle_rig.h"
#include "support/yards.h"
#include "ui/player.h"

#include <QClipboard>

namespace {

qsizetype countOf(const Player& player, const char* pattern)
{
    const QList<QQuickItem*> items = player.visibleItems();
    const QRegularExpression name(pattern);
    return std::count_if(items.begin(), items.end(),
                         [&](const QQuickItem* each) { return each->objectName().contains(name); });
}

void openProgress(const Player& player)
{
    player.openFromMenu("openSettings");
    player.click("openProgress");
}

QString suggestedName(const Player& player)
{
    return player.window()
        ->findChild<QObject*>("fileChooser")
        ->property("suggestedName")
        .toString();
}

// It answers in place of the system's dialog, which scripts/portability tries for real.
void choose(const Player& player, const QString& path)
{
    QObject* dialog = player.window()->findChildren<QObject*>("fileDialog").constLast();
    const bool saving = dialog->property("saving").toBool();
    QMetaObject::invokeMethod(dialog, "reject");
    QMetaObject::invokeMethod(player.window()->findChild<QObject*>("fileChooser"), "chosen",
                              Q_ARG(QUrl, QUrl::fromLocalFile(path)), Q_ARG(bool, saving));
}

} // namespace

// A player's own files and long lists, in the window.
class OwnFilesTest : public QObject {
    Q_OBJECT

private slots:
    void progressGoesToAnotherDeviceByFile()
    {
        const QTemporaryDir stick;
        const QString name = ProgressKeeper::suggestedName();
        {
            const Player player({.seed = 1}, {360, 740});
            player.solveByKeys();
            openProgress(player);
            player.click("exportProgress");
            QCOMPARE(suggestedName(player), name);
            choose(player, stick.filePath(name));
            QCOMPARE(player.text("notice"), "Your progress has been exported to " + name);
        }
        support::overwrite(stick.filePath("a letter.txt"), "Dear Sir");

        const Player player({.game = "nodes"}, {360, 740});
        openProgress(player);
        player.click("importProgress");
        choose(player, stick.filePath("a letter.txt"));
        QCOMPARE(player.text("problem"), "This file was not exported by Shunting Yard");
        player.click("importProgress");
        choose(player, stick.filePath(name));
        QCOMPARE(player.text("notice"), "The file's progress has been added to yours");
        QCOMPARE(player.host().current(), "nodes");
        player.openPlace("station");
        QCOMPARE(player.text("allStars"), "3");
    }

    void aBoardIsSavedToTheChosenFile()
    {
        const QTemporaryDir stick;
        const QString path = stick.filePath("mine.txt");
        support::overwrite(path, "mine");
        const Player player({.game = "arrow-maze"}, {360, 740});
        player.openFromMenu("openCodes");
        player.click("saveFile");
        QCOMPARE(suggestedName(player), "Turning arrows 1.txt");
        choose(player, path);
        QCOMPARE(support::contentsOf(path), player.maze().list().toUtf8());
        QCOMPARE(player.text("message"), "Saved as mine.txt");
    }

    void aFreshStartAsksFirstAndHasAWayBack()
    {
        const QTemporaryDir home;
        copyFirstSaves(home);
        const Player player({}, {1280, 800}, home.path());
        const int stars = player.host().stars();
        for (const QString& name : GameHost::namesOf(catalogue()) + QStringList{"yard"}) {
            player.host().open(name);
        }
        openProgress(player);
        player.click("openAfresh");
        player.press(Qt::Key_Return);
        QCOMPARE(player.host().stars(), stars);
        player.click("openAfresh");
        player.click("confirm");
        QVERIFY(player.text("notice").startsWith("A fresh start"));
        player.waitForDeal();
        QCOMPARE(player.host().stars(), 0);
        QCOMPARE(player.window()->title(), "Shunting Yard - Level 1");
        player.type("a1");
        QVERIFY(player.yard().state().count > 0);

        openProgress(player);
        player.click("goBack");
        QTRY_COMPARE(player.text("notice"), "Your earlier progress is back");
        QCOMPARE(player.host().stars(), stars);
        QCOMPARE(player.yard().session().code(), "2,2:3,1,2,4");
    }

    void aLongReviewMakesOnlyTheMovesInSight()
    {
        const Player player({.seed = 1});
        std::vector<yard::Move> moves =
            support::movesOf(QString("A1 1A ").repeated(500).toStdString());
        for (const yard::Move move : player.yard().setup().puzzle.solution) {
            moves.push_back(move);
        }
        player.settings().setSpeed("off");
        QVERIFY(player.yard().session().play(moves));
        player.click("review");
        player.item("move1");
        QVERIFY(player.window()
                    ->findChild<QQuickItem*>("moveList")
                    ->childItems()[0]
                    ->childItems()
                    .size() < 60);
    }

    void aThousandBoardsMakeOnlyTheRowsInSight()
    {
        const QTemporaryDir home;
        Shelf::Codes boards;
        for (int number = 1000; number < 2000; ++number) {
            boards[QString::number(number)] = maze::codeOf(maze::walledBoard(5)).c_str();
        }
        storage::writeSave(home.filePath("maze-boards.json"),
                           storage::seal(maze_saves::shelf().toJson(boards)));
        const Player player({.game = "arrow-maze"}, {360, 640}, home.path());
        player.openFromMenu("openOwn");
        const QPoint before = player.centreOf("own3");
        QWheelEvent wheel(before, before, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(player.window(), &wheel);
        QTRY_VERIFY(player.centreOf("own3") != before);
        player.item("own0")->forceActiveFocus();
        const auto tab = [&](int times, Qt::Key key) {
            for (int i = 0; i < times; ++i) {
                player.press(key);
                player.settle();
                QVERIFY(countOf(player, "^own") < 16);
            }
        };
        tab(60, Qt::Key_Tab);
        tab(40, Qt::Key_Backtab);
        QCOMPARE(player.window()->activeFocusItem()->objectName(), "own10");
        for (int page = 0; page < 120; ++page) {
            player.press(Qt::Key_PageDown);
            QCoreApplication::processEvents();
        }
        player.click("own999");
        player.waitForDeal();
        QCOMPARE(player.maze().maze()->title(), "1999");
    }

    void aDamagedSaveIsAnnounced()
    {
        const QTemporaryDir home;
        Player({.seed = 1}, {360, 640}, home.path()).type("a1");
        QVERIFY(QFile::resize(home.filePath("yard-run.json"), 40));
        const Player player({}, {360, 640}, home.path());
        QVERIFY(player.text("notice").contains("\"Run\" was damaged"));
        QCOMPARE(player.text("moves"), "1");
        player.touch("closeNotice");
        QVERIFY(!player.find("notice"));
    }

    void beingSuspendedFinishesTheSave()
    {
        const QTemporaryDir home;
        const Player player({.seed = 1}, {360, 640}, home.path());
        player.type("a1a2");
        emit qGuiApp->applicationStateChanged(Qt::ApplicationSuspended);
        QFile save(home.filePath("yard-run.json"));
        QVERIFY(save.open(QIODevice::ReadOnly));
        QVERIFY(save.readAll().contains(R"("steps":"A1 A2")"));
    }
};

QTEST_MAIN(OwnFilesTest)
#include "tst_own_files.moc"
