#include "games/maze/rules/design.h"
#include "games/yard/rules/solver.h"
#include "support/household.h"
#include "support/puzzle_rig.h"
#include "text/language.h"

#include <QJsonDocument>
#include <QStringEncoder>

namespace {

void play(const Household& house, const std::vector<yard::Move>& moves)
{
    for (const yard::Move move : moves) {
        QVERIFY(house.yard().move(QString(move.from.name), QString(move.to.name)));
    }
}

void clearLevel(const Household& house, std::uint64_t seed, int level, int detours)
{
    house.games->yard()->run()->start(seed, level);
    house.wait();
    for (int i = 0; i < detours; ++i) {
        play(house, {{yard::arrival, yard::siding(1)}, {yard::siding(1), yard::arrival}});
    }
    play(house, yard::solve(house.yard().state()).moves);
}

int starsOf(const Household& house, int level)
{
    return house.games->yard()->records()->levels()->value(level - 1, "stars").toInt();
}

QStringList differences(const SaveFolder::Contents& a, const SaveFolder::Contents& b)
{
    QStringList names = a.keys() + b.keys();
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return a[name] == b[name]; });
    return names;
}

} // namespace

// Export, import and starting afresh.
class ProgressTest : public QObject {
    Q_OBJECT

    QUrl file() const { return QUrl::fromLocalFile(m_stick.filePath("прогресс #1.json")); }

    QByteArray exportOfFirstSaves() const
    {
        const QTemporaryDir home;
        copyFirstSaves(home);
        Household(home).ask(&ProgressKeeper::exportTo, file());
        return support::contentsOf(file().toLocalFile());
    }

private slots:
    void everythingArrivesOnANewDevice()
    {
        const QTemporaryDir old;
        copyFirstSaves(old);
        Household from(old);
        QCOMPARE(from.ask(&ProgressKeeper::exportTo, file()), "");

        const QTemporaryDir home;
        Household to(home);
        to.settings.setTheme("light");
        to.games->open("yard");
        to.wait();
        for (int times = 0; times < 2; ++times) {
            QCOMPARE(to.ask(&ProgressKeeper::importFrom, file()), "");
            // A new device has reached level 1, which the other skipped.
            QCOMPARE(differences(to.contents(), from.contents()), {"yard-records"});
        }
        QCOMPARE(to.games->stars(), from.games->stars());
        QCOMPARE(to.settings.speed() + to.settings.theme(), "fastlight");
    }

    void theBetterRecordStaysAndNoBoardIsDropped()
    {
        const QTemporaryDir there;
        Household from(there);
        clearLevel(from, 1, 1, 0);
        clearLevel(from, 1, 2, 2);
        from.shelf().keep("both", maze::codeOf(maze::walledBoard(4)));
        from.shelf().keep("both (2)", maze::codeOf(maze::walledBoard(7)));
        from.shelf().keep("same", maze::codeOf(maze::walledBoard(6)));
        from.ask(&ProgressKeeper::exportTo, file());

        const QTemporaryDir here;
        Household to(here);
        clearLevel(to, 2, 1, 2);
        clearLevel(to, 2, 2, 0);
        to.shelf().keep("both", maze::codeOf(maze::walledBoard(5)));
        to.shelf().keep("same", maze::codeOf(maze::walledBoard(6)));
        QCOMPARE(to.ask(&ProgressKeeper::importFrom, file()), "");
        QCOMPARE(starsOf(to, 1) + starsOf(to, 2), 6);
        QCOMPARE(namesOn(to.shelf()), (QStringList{"both", "both (2)", "both (3)", "same"}));
        QVERIFY(to.shelf().codeOf("both").toStdString() == maze::codeOf(maze::walledBoard(5)));
        QVERIFY(to.shelf().codeOf("both (3)").toStdString() == maze::codeOf(maze::walledBoard(4)));
    }

    void noGameInProgressIsLost()
    {
        const QTemporaryDir there;
        const QTemporaryDir here;
        Household from(there);
        Household to(here);
        const auto begin = [](const Household& house, int level, const char* code) {
            house.games->yard()->run()->start(level, level);
            house.wait();
            house.yard().move("A", "1");
            house.library().playCode(code);
            house.wait();
            house.yard().move("A", "1");
        };
        begin(from, 5, "2:1,2,3");
        begin(to, 3, "3:1,2,3");
        from.ask(&ProgressKeeper::exportTo, file());
        to.ask(&ProgressKeeper::importFrom, file());

        to.library().openOwnYard();
        QCOMPARE(to.yard().session().code(), "3:1,2,3");
        to.yard().session().travel(-1, false);
        to.yard().session().travel(-1, false);
        QVERIFY(to.yard().session().code() == "2:1,2,3" && to.yard().state().count == 1);
        to.games->yard()->run()->open();
        QCOMPARE(to.yard().setup().level, 5);
        to.yard().session().travel(-1, false);
        to.yard().session().travel(-1, false);
        QVERIFY(to.yard().setup().level == 3 && to.yard().state().count == 1);
    }

    void aRunThatOnlySentItsDueWagonGivesWay()
    {
        for (const int level : {1, 4}) {
            const QTemporaryDir there;
            Household from(there);
            from.games->yard()->run()->start(7, level);
            from.wait();
            QVERIFY(from.yard().move("A", "1"));
            from.ask(&ProgressKeeper::exportTo, file());

            const QTemporaryDir here;
            Household to(here);
            to.settings.setValue(YardGame::sendsDueKey, true);
            to.games->yard()->run()->start(4480913355460585893, 1);
            to.wait();
            QCOMPARE(to.yard().state().count, 1);
            QCOMPARE(to.ask(&ProgressKeeper::importFrom, file()), "");
            QCOMPARE(to.contents()["yard-run"], from.contents()["yard-run"]);
        }
    }

    void aGameThatWentOnElsewhereGoesOnHere()
    {
        const QTemporaryDir there;
        const QTemporaryDir here;
        Household phone(there);
        Household desk(here);
        const auto step = [](const Household& house) {
            NodesModel& nodes = *house.games->nodes();
            nodes.enter();
            nodes.carry(0, {20 + 50 * nodes.standing().moves, 20});
            nodes.drop(0);
        };
        desk.games->nodes()->launch(1, 9);
        step(desk);
        desk.ask(&ProgressKeeper::exportTo, file());
        phone.ask(&ProgressKeeper::importFrom, file());
        step(phone);
        phone.ask(&ProgressKeeper::exportTo, file());
        desk.ask(&ProgressKeeper::importFrom, file());
        desk.games->nodes()->enter();
        QCOMPARE(desk.games->nodes()->standing().moves, 2);
    }

    void aBadFileIsRefusedWithItsCauseAndChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray good = exportOfFirstSaves();
        const auto add = [](const char* name, const QByteArray& bytes, const QString& cause) {
            QTest::newRow(name) << bytes << cause;
        };
        const auto holding = [](const SaveKind& kind, const QJsonObject& content) {
            return storage::pack({{{kind.name, content}}, {}}, {kind});
        };
        add("empty", "", "is empty");
        add("cut early", good.left(5), "cut short");
        add("cut", good.left(good.size() / 2), "cut short");
        add("cut late", good.chopped(2), "cut short");
        add("one letter", QByteArray(good).replace("Kreuzung", "Kreuzunk"), "damaged");
        add("a save", storage::seal({{"n", 1}}), "not exported by");
        add("a picture", "\x89PNG\r\n", "not exported by");
        add("oversized", good.leftJustified(storage::maxBackupBytes + 1), "limit of 32 MiB");
        add("newer", good.chopped(3) + "2}", "newer version");
        add("a newer save", holding({"yard-run", {nullptr}}, {{"n", 1}}), "newer version");
        add("another game", holding({"chess"}, {{"n", 1}}), "newer version");
        add("against the rules", holding({"dig-records"}, {{"stars", QJsonObject{{"1", 4}}}}),
            "damaged");
    }

    void aBadFileIsRefusedWithItsCauseAndChangesNothing()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        support::overwrite(file().toLocalFile(), bytes);
        const QTemporaryDir home;
        Household house(home);
        const QString problem = house.ask(&ProgressKeeper::importFrom, file());
        QVERIFY2(problem.contains(cause), qPrintable(problem));
        QCOMPARE(QDir(home.path()).entryList(QDir::Files), {});
    }

    void aFileSurvivesAnEditor()
    {
        const QString pretty =
            QJsonDocument::fromJson(exportOfFirstSaves()).toJson().replace("\n", "\r\n");
        support::overwrite(file().toLocalFile(),
                           QStringEncoder(QStringEncoder::Utf16LE)(QChar(0xFEFF) + pretty));
        const QTemporaryDir home;
        Household house(home);
        QCOMPARE(house.ask(&ProgressKeeper::importFrom, file()), "");
        QCOMPARE(namesOn(house.shelf()), {"Kreuzung"});
    }

    void aFreshStartCanBeTakenBackEvenAfterASecond()
    {
        const QTemporaryDir home;
        copyFirstSaves(home);
        SaveFolder::Contents before;
        int stars = 0;
        {
            Household house(home);
            // Opening a game of the first release begins its log.
            house.games->open("yard");
            house.games->maze();
            before = house.contents();
            stars = house.games->stars();
            QVERIFY(!house.keeper.canGoBack());
            for (int times = 0; times < 2; ++times) {
                QCOMPARE(house.ask(&ProgressKeeper::startAfresh), "");
                QVERIFY(house.contents().isEmpty());
                house.games->open("yard");
                house.wait();
            }
            QCOMPARE(house.games->stars(), 0);
            QVERIFY(!house.settings.isCoachedIn("yard") && house.settings.theme() == "dark");
            house.shelf().keep("since", maze::codeOf(maze::walledBoard(5)));
            house.settings.setTheme("light");
        }
        Household house(home);
        QCOMPARE(house.ask(&ProgressKeeper::goBack), "");
        QCOMPARE(namesOn(house.shelf()), (QStringList{"Kreuzung", "since"}));
        QCOMPARE(differences(house.contents(), before).join(' '), "maze-boards yard-records");
        QCOMPARE(house.games->stars(), stars);
        QVERIFY(house.settings.isCoachedIn("yard") && house.settings.theme() == "light");
        QVERIFY(!house.keeper.canGoBack());
    }

    void nothingIsDoneAroundASaveThatCannotBeRead()
    {
        const QTemporaryDir home;
        copyFirstSaves(home);
        support::overwrite(home.filePath("maze-boards.json"), R"({"version": 99})");
        Household house(home);
        QVERIFY(house.ask(&ProgressKeeper::exportTo, file())
                    .contains("\"Your boards\" is from a newer"));
        QVERIFY(house.ask(&ProgressKeeper::startAfresh).startsWith("Nothing was done"));
        QVERIFY(QFile::exists(home.filePath("yard-run.json")));
    }

#ifdef Q_OS_UNIX
    void aFullDiskChangesNothing()
    {
        exportOfFirstSaves();
        const QTemporaryDir home;
        Household house(home);
        clearLevel(house, 1, 1, 0);
        const SaveFolder::Contents before = house.contents();
        house.settings.flush();
        QStringList problems;
        {
            // The first few saves fit.
            const support::FullDisk full(450);
            problems = {house.ask(&ProgressKeeper::importFrom, file()),
                        house.ask(&ProgressKeeper::startAfresh)};
        }
        QCOMPARE(problems[0], "Nothing was done: the disk is full or read-only");
        QCOMPARE(problems[1].section(':', 0, 0), "The file cannot be written");
        QCOMPARE(house.contents(), before);
    }

    void anExportHoldsWhatAFullDiskDidNotTake()
    {
        const QTemporaryDir home;
        Household house(home);
        SaveFolder::Contents gathered;
        {
            const support::FullDisk full(20);
            house.shelf().keep("unsaved", maze::codeOf(maze::walledBoard(5)));
            gathered = house.contents();
        }
        QVERIFY(gathered["maze-boards"]["boards"].toObject().contains("unsaved"));
        QVERIFY(!QFile::exists(home.filePath("maze-boards.json")));
    }
#endif

private:
    Language m_english;
    QTemporaryDir m_stick;
};

QTEST_GUILESS_MAIN(ProgressTest)
#include "tst_progress.moc"
