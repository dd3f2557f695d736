#include "games/goods/job_cards.h"
#include "games/goods/rules/code.h"
#include "ui/drivers.h"
#include "ui/player.h"

#include <QBuffer>
#include <QImageWriter>
#include <QSignalSpy>

namespace {

constexpr QSize phone(360, 640);

void openNewLayout(const Player& player, const QString& preset)
{
    player.openPlace("jobs");
    player.touch("openNewLayout");
    player.touch(preset);
    player.item("preview");
}

void drag(const Player& player, const QString& from, const QString& to)
{
    player.settle();
    player.dragByTouch(player.centreOf(from), player.centreOf(to));
}

// 600 by 300 as it is stored, red on the left, and upright once it is turned clockwise.
QUrl photographIn(const QDir& folder)
{
    QImage image(600, 300, QImage::Format_RGB32);
    image.fill(Qt::blue);
    for (int i = 0; i < 300 * 300; ++i) {
        image.setPixelColor(i % 300, i / 300, Qt::red);
    }
    QByteArray bytes;
    QBuffer buffer(&bytes);
    QImageWriter plain(&buffer, "jpeg");
    plain.setText("Place", "12 Station Road");
    plain.write(image);
    // An Exif block whose one entry is that turn.
    bytes.insert(2,
                 QByteArray::fromHex(
                     "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000"));
    QFile file(folder.filePath("van.jpg"));
    return file.open(QIODevice::WriteOnly) && file.write(bytes) > 0
               ? QUrl::fromLocalFile(file.fileName())
               : QUrl();
}

} // namespace

class CompanionTest : public QObject {
    Q_OBJECT

private slots:
    void thePictureIsEditedByTouch_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("phone") << phone;
        QTest::newRow("desktop") << QSize(1280, 800);
    }

    void thePictureIsEditedByTouch()
    {
        QFETCH(const QSize, size);
        const Player player({.game = "goods-yard"}, size);
        const GoodsEditor& editor = *player.goods().editor();
        openNewLayout(player, "preset322");
        QCOMPARE(editor.code(), "G2/3:ABC=DAE/2:DE/2:");
        drag(player, "spot1-1", "spot3-0");
        drag(player, "spot1-0", "spot2-1");
        QCOMPARE(editor.code(), "G2/3:EC=DAE/2:DA/2:B");
        drag(player, "order1-0", "order1-2");
        drag(player, "spareLabel0", "spot3-0");
        QCOMPARE(editor.code(), "G2/3:EC=AED/2:DA/2:B=B");
        drag(player, "order3-0", "verdict");
        player.touch("spot3-1");
        player.touch("addBay3");
        player.touch("addSiding");
        QCOMPARE(editor.code(), "G2/3:EC=AED/2:DA/3:B/2:");

        const QString headshunt = "spot" + player.goods().editor()->picture()->base();
        drag(player, "spot1-1", headshunt + "-0");
        drag(player, "spot3-0", headshunt + "-0");
        player.touch("spot1-2");
        player.touch("order-3");
        drag(player, "spareLabel0", "trainLabel0");
        QCOMPARE(editor.code(), "G2:CB/3:E+BAED/2:DA/3:/2:");
        player.touch("anyTrack");
        QCOMPARE(editor.code(), "G2:CB/3:E/2:DA/3:/2:/+BAED");

        player.touch("playOwn");
        player.waitForDeal();
        player.item("trainOrder");
        player.goods().yard()->play(player.goods().yard()->puzzle().solution.moves);
        QCOMPARE(player.item("stars")->property("count"), 3);
    }

    void thePictureIsEditedByKeys()
    {
        const Player player({.game = "goods-yard"});
        openNewLayout(player, "preset322");
        for (int tabs = 0; tabs < 5 && !player.item("preview")->hasActiveFocus(); ++tabs) {
            player.press(Qt::Key_Tab);
        }
        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_Space, Qt::Key_Down, Qt::Key_Escape, Qt::Key_Up, Qt::Key_Space,
              Qt::Key_Down, Qt::Key_Down, Qt::Key_Space}) {
            player.press(key);
        }
        QCOMPARE(player.goods().editor()->code(), "G2/3:AC=DAE/2:DE/2:B");
        QCOMPARE(player.goods().tools()->wagon(), "B");
    }

    void aRosterIsKeptAndItsWagonsAreToldApart()
    {
        const QTemporaryDir home;
        {
            const Player player({.game = "goods-yard"}, phone, home.path());
            GoodsEditor& editor = *player.goods().editor();
            JobTools& tools = *player.goods().tools();
            openNewLayout(player, "preset533");
            player.touch("spot1-0");
            player.touch("wagonName");
            player.type("salt van");
            QCOMPARE(editor.draft().roster.names().values(), {"salt van"});
            editor.undo();
            QCOMPARE(player.text("wagonName"), "");
            tools.setName("<b>Salt</b> %2");
            tools.setPhoto(photographIn(home.path()));
            player.touch("isLong");
            QCOMPARE(editor.code(), "G3/6:LBCDE=FCHLD/3:FGH/3:");
            QTRY_COMPARE(player.item("photo")->property("sourceSize"), QSize(128, 256));
            tools.addTrack();
            for (int more = 0; more < 5; ++more) {
                tools.addWagon(false);
            }
            QVERIFY(player.text("verdict").endsWith("The limit is 12"));
            std::set<int> colours;
            for (const WagonLook& look : editor.draft().roster.looks) {
                colours.insert(look.colour);
            }
            QCOMPARE(colours.size(), 12);
            QCOMPARE(editor.renameLayout("Quay"), "");
            editor.open("G2/3:ABC=CBA/2:/2:", "");
        }
        const Player player({.game = "goods-yard"}, phone, home.path());
        GoodsEditor& editor = *player.goods().editor();
        QCOMPARE(editor.layouts()->count(), 1);
        editor.openLayout("Quay");
        const GoodsEditor::Draft kept = editor.draft();
        QCOMPARE(kept.roster.looks['L'].name, "<b>Salt</b> %2");
        QVERIFY(!editor.photographs().jpegOf(kept.roster.looks['L'].photo).isEmpty());
        editor.layouts()->remove("Quay");
        QVERIFY(editor.layout().isEmpty() && editor.layouts()->count() == 0);
        editor.undo();
        QVERIFY(editor.draft() == kept && editor.layouts()->count() == 1);
    }

    void aPhotographIsSmallUprightAndBare()
    {
        const QTemporaryDir home;
        const auto jpeg = Photographs::develop(photographIn(home.path()).toLocalFile());
        QVERIFY(jpeg && jpeg->size() <= Photographs::mostBytes && !jpeg->contains("Exif") &&
                !jpeg->contains("Station Road"));
        const QImage image = QImage::fromData(*jpeg);
        QVERIFY(image.size() == QSize(128, 256) && image.pixelColor(64, 10).red() > 200 &&
                image.pixelColor(64, 240).blue() > 200);

        const auto complaintAbout = [&](const QByteArray& bytes, qint64 size = 0) {
            QFile file(home.filePath("bad.jpg"));
            if (file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 && file.flush() &&
                size > 0) {
                file.resize(size);
            }
            const auto outcome = Photographs::develop(file.fileName());
            return outcome ? QString() : outcome.error();
        };
        QVERIFY(complaintAbout("").contains("no picture"));
        QVERIFY(complaintAbout("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>")
                    .contains("no picture"));
        QVERIFY(complaintAbout(*jpeg, 33 << 20).contains("too large"));
        QByteArray huge = *jpeg;
        huge.replace(huge.indexOf("\xFF\xC0") + 5, 4, "\x70\x01\x70\x01");
        QVERIFY(complaintAbout(huge).contains("too large"));
    }

    void anAfternoonOfJobsIsFollowed()
    {
        const Player player({.game = "goods-yard"});
        player.settings().setSpeed("off");
        GoodsEditor& editor = *player.goods().editor();
        const FollowAlong& follower = *player.goods().follower();
        const auto press = [&](const char* button) {
            player.touch(button);
            QTRY_VERIFY(!follower.isBusy());
        };
        editor.newLayout("G2/3:AB=BAC/2:C/2:", "Quay");
        for (const auto& [bay, name] : {std::pair{0, "salt van"}, {1, "%2"}}) {
            player.goods().tools()->choose("1", bay);
            player.goods().tools()->setName(name);
        }
        player.openPlace("jobs");
        press("layout0");
        QTRY_VERIFY(player.text("tally").contains("Par 6"));
        press("showsClock");
        QCOMPARE(player.text("tally").simplified(), "Moves: 0 · Par 6");
        press("showSolution");
        QCOMPARE(player.text("stepWords"), "Fetch salt van and %2 from track 1");
        QCOMPARE(player.running().filter("Timer").size(), 1);
        while (!follower.isDone()) {
            press("countMove");
        }
        QCOMPARE(follower.count(), 6);

        const goods::Job first = editor.job();
        goods::State end = follower.state();
        end.count = 0;
        press("nextJob");
        QVERIFY(editor.job().start == end && editor.job().yard != first.yard &&
                editor.layout() == "Quay");
        press("grade-3");
        QVERIFY(editor.job().start == end);

        // The operator makes two moves of their own, and then wants help.
        const goods::Job second = editor.job();
        press("countMove");
        press("countMove");
        QVERIFY(follower.state().tracks == end.tracks);
        drag(player, "spot1-2", "spot3-0");
        press("stuck");
        const auto way = goods::solve(second.yard, follower.state()).moves;
        QVERIFY(editor.job() == second && follower.state().tracks[2] == "C");
        while (!follower.isDone()) {
            press("countMove");
        }
        QCOMPARE(follower.count(), 2 + std::ssize(way));
        while (follower.canGoBack()) {
            press("stepBack");
        }
        QVERIFY(editor.job() == first);
    }

    void cardsAreWrittenOrTheCauseIsTold()
    {
        const QTemporaryDir home;
        const Player player({.game = "goods-yard"});
        CardPrinter& printer = *player.goods().printer();
        const auto print = [&](const QString& path, int jobs) {
            QSignalSpy finished(&printer, &CardPrinter::finished);
            printer.write(QUrl::fromLocalFile(path), jobs, 1, true);
            return finished.wait(support::patienceMs) ? finished[0][0].toString()
                                                      : "It never finished";
        };
        QCOMPARE(print(home.filePath("cards.pdf"), 4), "");
        QFile file(home.filePath("cards.pdf"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray pdf = file.readAll();
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/MediaBox [0 0 612") &&
                pdf.count("/Type /Page\n") == 3);
        QVERIFY(!print(home.filePath("no/such/folder.pdf"), 1).isEmpty());
        player.goods().editor()->open("G2/2:A~AB/2:B", "");
        QCOMPARE(print(home.filePath("few.pdf"), 2), GoodsWords::noOtherOrders());
    }

    void aSharedJobKeepsItsNameAndItsStart()
    {
        const QTemporaryDir home;
        const goods::Job job = *goods::readCode("G2+2:A/2:B=AB/2o:/2f:DC=CD");
        const QString code = QString::fromStdString(goods::shareCodeOf(job, "Quai <i>Nord"));
        {
            const Player player({.seed = 1}, phone, home.path());
            player.paste("try G2:D/3:+ABC/2:B/3:AC/, it's good");
            player.waitForDeal();
            QCOMPARE(player.goods().code(), "G2:D/3:+ABC/2:B/3:AC");
            player.paste("Try this: " + code + " before Friday");
            player.waitForDeal();
            player.goods().yard()->play({player.goods().yard()->puzzle().solution.moves.front()});
        }
        const Player player({.game = "goods-yard"}, phone, home.path());
        QVERIFY(player.goods().yard()->puzzle().job == job &&
                player.goods().yard()->state().count == 1);
        QVERIFY(player.goods().shareCode() == code &&
                player.window()->title().contains("Quai <i>Nord"));
    }
};

QTEST_MAIN(CompanionTest)
#include "tst_companion.moc"
