#include "games/goods/goods_game.h"
#include "games/maze/rules/design.h"
#include "games/nodes/nodes_saves.h"
#include "games/yard/rules/code.h"
#include "games/yard/yard_saves.h"
#include "support/help.h"
#include "support/household.h"
#include "support/rig.h"
#include "support/yards.h"
#include "text/language.h"

#include <QJsonArray>

namespace {

QDate sunday()
{
    return {2026, 12, 27};
}

// From every plane, and often from where encodings, sorting and JSON disagree.
QString anyName(core::Random& random)
{
    constexpr std::array<char32_t, 14> awkward{0xFEFF, 0xFFFD,  0xFFFE,   0xFFFF, 0xE000,
                                               0xFF08, 0x1F682, 0x10FFFF, U'"',   U'\\',
                                               0,      0x7F,    0x2028,   U'a'};
    QString name;
    for (int length = 1 + random.below(4); length > 0; --length) {
        const char32_t any = random.below(random.below(2) == 0 ? 0x10000 : 0x110000);
        const char32_t character =
            random.below(2) == 0 ? awkward[random.below(awkward.size())] : any;
        name += QChar::isSurrogate(character) ? QString("s")
                                              : QStringView(QChar::fromUcs4(character)).toString();
    }
    return name;
}

maze::Board board(int side)
{
    return maze::walledBoard(side);
}

void playTheYards(Household& house, core::Random& random)
{
    const auto wander = [&] {
        house.wait();
        for (int i = 0; i < 5; ++i) {
            const auto legal = support::legalMoves(house.yard().state());
            const yard::Move move = legal[random.below(static_cast<int>(legal.size()))];
            house.yard().move(QString(move.from.name), QString(move.to.name));
        }
        house.yard().session().travel(-1, true);
    };
    const auto solve = [&] {
        house.wait();
        for (const yard::Move move : std::vector(house.yard().setup().puzzle.solution)) {
            house.yard().move(QString(move.from.name), QString(move.to.name));
        }
    };
    house.games->yard()->run()->start(random.next(), 1);
    solve();
    house.games->yard()->run()->end();
    house.games->yard()->lessons()->open(1);
    solve();
    house.games->yard()->run()->start(random.next(), 1 + random.below(6));
    wander();
    house.library().openDay(calendar::dayOf(sunday().addDays(random.below(5))));
    wander();
    house.library().practise(1 + random.below(6));
    wander();
    house.library().playCode("3,2:1,4,2,5,3");
    wander();
    house.yard().session().takeHelp(core::Help::More);

    GoodsGame& goods = house.goods();
    goods.line()->open(1);
    goods.yard()->play(goods.yard()->puzzle().solution.moves);
    goods.line()->markArrived();
    goods.launch(random.next(), 1);
    QTRY_VERIFY(goods.yard()->isPlaying());
    goods.askHint();
    goods.yard()->play(goods.yard()->puzzle().solution.moves);
    goods.openText(goods.code());
    QTRY_VERIFY(goods.yard()->isPlaying());
    goods.editor()->saveAs(anyName(random) + 'a');
    goods.editor()->newLayout(goods.code(), anyName(random) + 'b');
    goods.tools()->addWagon(false);
    goods.tools()->setName(anyName(random));
    goods.editor()->keepPhotograph(QByteArray::number(random.below(1000)));
    goods.daily()->openToday();
    goods.yard()->play(goods.yard()->puzzle().solution.moves);
}

void playThePuzzles(Household& house, core::Random& random)
{
    MazeGame& maze = *house.games->maze();
    for (int i = 0; i < 12; ++i) {
        maze.editor()->resize(4 + random.below(6), 4 + random.below(6));
        maze.editor()->saveAs(anyName(random));
    }
    maze.playtest();
    house.wait();
    const auto win = [&] {
        house.wait();
        maze.maze()->session().takeHelp(core::Help::OneMove);
        QVERIFY(maze.maze()->session().play(
            maze.maze()->puzzle().solution.arrows.value_or(maze::Arrows())));
        maze.run()->start();
        maze.run()->seek(maze.run()->length());
    };
    maze.library()->open("turning");
    win();
    maze.levelSet()->open(1);
    win();
    maze.launch(random.next(), 1);
    win();
    maze.openText(QString::fromStdString(maze::listOf(board(4)) + maze::listOf(board(5))));

    NodesModel& nodes = *house.games->nodes();
    for (const bool onPosts : {true, false}) {
        onPosts ? nodes.openSetLevel(1) : nodes.launch(random.next(), 1);
        for (int i = 0; i < 20 && !nodes.isDecided(); ++i) {
            nodes.askHint();
            nodes.proceed();
        }
    }
    nodes.openText(nodes.code());
    // Only an earlier release begins such a game.
    nodes_saves::games().save(house.saves, "nodes-classic", nodes::Game(nodes.position()), true);

    DigModel& dig = *house.games->dig();
    const auto slide = [&] {
        const dig::Slide good = dig::plainestSlide(dig.state());
        dig.pick(dig::cellOn(dig.state().board, good, 0));
        dig.carry(good.isRow, good.by);
        dig.drop(0);
    };
    dig.openDig(1);
    for (int i = 0; i < 20 && !dig.isDecided(); ++i) {
        slide();
    }
    dig.openText(dig.code());
    dig.dealEndless(random.next());
    slide();
    dig.dealOvertime();
    slide();
    dig.openSetLevel(1);
    for (int i = 0; i < 20 && !dig.isDecided(); ++i) {
        dig.askHint();
        dig.proceed();
    }
}

} // namespace

// What the game writes, it reads.
class SavesTest : public QObject {
    Q_OBJECT

private slots:
    void anyKeyAndStringComeBack()
    {
        core::Random random(1);
        for (int round = 0; round < 500; ++round) {
            QMap<QString, QString> names;
            QJsonObject json;
            for (int i = 0; i < 8; ++i) {
                const QString key = anyName(random);
                json[key] = names[key] = anyName(random);
            }
            const storage::Reading reading = storage::unseal(storage::seal(json));
            QCOMPARE(reading.content.size(), names.size());
            for (const auto& [key, value] : names.asKeyValueRange()) {
                QCOMPARE(reading.content[key].toString(), value);
            }
        }
    }

    void everyKindOfSaveReadsBackEqual()
    {
        core::Random random(2);
        const QTemporaryDir home;
        for (int round = 0; round < 6; ++round) {
            SaveFolder::Contents before;
            QStringList names;
            {
                Household house(home);
                playTheYards(house, random);
                playThePuzzles(house, random);
                before = house.contents();
                names = namesOn(house.shelf());
            }
            Household house(home);
            QCOMPARE(namesOn(house.shelf()), names);
            QCOMPARE(house.contents(), before);
            QCOMPARE(house.notices.text(), "");
            // Merging a save with itself takes it through its game's reader and writer.
            for (const SaveKind& kind : GameHost::savesOf(catalogue())) {
                QVERIFY2(before.contains(kind.name), qPrintable(kind.name));
                QCOMPARE(kind.merged(before[kind.name], before[kind.name]), before[kind.name]);
            }
        }
    }

    void aBoardKeepsAMarkAtTheStartOfItsName()
    {
        const QTemporaryDir home;
        const QString name = QChar(0xFEFF) + QString("name");
        {
            const Household house(home);
            house.games->maze()->play(board(5), name);
            house.wait();
        }
        const Household house(home);
        house.games->maze()->editCurrent();
        QCOMPARE(house.games->maze()->editor()->name(), name);
    }

    void boardsOfTheFirstReleaseOpenWhole_data()
    {
        QTest::addColumn<QStringList>("names");
        QTest::newRow("maze-boards") << QStringList{"🚂", "（1）"};
        QTest::newRow("maze-boards-bom") << QStringList{"one", QChar(0xFEFF) + QString("name")};
    }

    void boardsOfTheFirstReleaseOpenWhole()
    {
        QFETCH(const QStringList, names);
        const QTemporaryDir home;
        plantFault(home, QTest::currentDataTag(), "maze-boards");
        const Household house(home);
        QCOMPARE(house.shelf().count(), 2);
        QVERIFY(namesOn(house.shelf()).contains(names[0]) &&
                namesOn(house.shelf()).contains(names[1]));
        QCOMPARE(house.notices.text(), "");
    }

    void boardsThatWereSetAsideComeBackOnce()
    {
        const QTemporaryDir home;
        for (const char* fault : {"maze-boards", "maze-boards-bom"}) {
            plantFault(home, fault, "maze-boards");
            QVERIFY(storage::setAside(home.filePath("maze-boards.json")));
            QVERIFY(storage::setAside(home.filePath("maze-boards.copy.json")));
        }
        support::overwrite(home.filePath("maze-boards.json.damaged-3"), "truly damaged");
        storage::writeSave(home.filePath("maze-boards.json"),
                           storage::seal(maze_saves::shelf().toJson(
                               Shelf::Codes{{"one", maze::codeOf(board(9)).c_str()}})));
        {
            const Household house(home);
            QCOMPARE(house.shelf().count(), 5);
            QVERIFY(house.shelf().codeOf("one").toStdString() == maze::codeOf(board(9)) &&
                    namesOn(house.shelf()).contains("one (2)"));
            QVERIFY(house.notices.isGood() && house.notices.text().contains("It is back"));
            house.shelf().remove("🚂");
        }
        const Household house(home);
        QCOMPARE(house.shelf().count(), 4);
        QCOMPARE(house.notices.text(), "");
        QCOMPARE(support::contentsOf(home.filePath("maze-boards.json.damaged-3")), "truly damaged");
    }

    void aWindowChangesOnlyTheBoardsThatItHasSeen()
    {
        const QTemporaryDir home;
        {
            Household a(home);
            for (const char* name : {"x", "stale", "both"}) {
                a.shelf().keep(name, maze::codeOf(board(4)));
            }
            a.shelf().remove("x");
            a.saves.flush();
            Household b(home);
            for (const char* name : {"x", "stale", "both"}) {
                b.shelf().keep(name, maze::codeOf(board(5)));
            }
            b.saves.flush();
            a.shelf().remove("stale");
            a.shelf().keep("both", maze::codeOf(board(6)));
        }
        const Household house(home);
        QCOMPARE(namesOn(house.shelf()), (QStringList{"both", "both (2)", "stale", "x"}));
        QVERIFY(house.shelf().codeOf("x").toStdString() == maze::codeOf(board(5)) &&
                house.shelf().codeOf("both").toStdString() == maze::codeOf(board(6)));
    }

    void aSecondNameKeepsWithinTheLimit()
    {
        const QString name = QString(35, 'x') + "🚂🚂";
        QMap<QString, maze::Board> boards{{name, board(4)}};
        storage::addNamed(boards, name, board(5));
        storage::addNamed(boards, name, board(5));
        QCOMPARE(boards.keys(), (QStringList{QString(35, 'x') + " (2)", name}));
    }

    void eachDayKeepsItsGameWhicheverWayTheDateMoves()
    {
        const QTemporaryDir home;
        std::map<int, QByteArray> games;
        core::Random random(3);
        for (int launch = 0; launch < 8; ++launch) {
            Rig rig(home.path());
            for (int visit = 0; visit < 4; ++visit) {
                const int offset = random.below(4);
                rig.library.openDay(calendar::dayOf(sunday().addDays(offset)));
                rig.waitForDeal();
                if (games.contains(offset)) {
                    QCOMPARE(describe(rig.yard.session().game()), games[offset]);
                }
                rig.play("A1 1A");
                rig.yard.session().travel(-1, false);
                rig.yard.session().travel(-1, false);
                if (offset == 1) {
                    rig.yard.session().takeHelp(core::Help::More);
                }
                rig.play("A2 2A");
                QCOMPARE(helpedIn(rig.yard.session().standing()), offset == 1);
                games[offset] = describe(rig.yard.session().game());
            }
        }
    }

    void twoWindowsKeepEachOthersDays()
    {
        const QTemporaryDir home;
        {
            Rig east(home.path());
            Rig west(home.path());
            east.library.openDay(calendar::dayOf(sunday()));
            west.library.openDay(calendar::dayOf(sunday().addDays(-1)));
            east.waitForDeal();
            west.waitForDeal();
            east.play("A1 A2");
            west.play("A1");
        }
        Rig rig(home.path());
        rig.library.openDay(calendar::dayOf(sunday()));
        QCOMPARE(rig.yard.state().count, 2);
        rig.library.openDay(calendar::dayOf(sunday().addDays(-1)));
        QCOMPARE(rig.yard.state().count, 1);
    }

    // The first release played two moves with help on Sunday, one on Saturday, then lost Sunday's.
    void aDailySaveOfVersion1IsSplitByDay()
    {
        const QTemporaryDir home;
        plantFault(home, "yard-daily-two-zones", "yard-daily");
        for (int launch = 0; launch < 2; ++launch) {
            Rig rig(home.path());
            rig.library.openDay(calendar::dayOf(sunday().addDays(-1)));
            QVERIFY(rig.yard.state().count == 1 && !helpedIn(rig.yard.session().standing()));
            rig.library.openDay(calendar::dayOf(sunday()));
            QVERIFY(rig.yard.state().count == 0 && helpedIn(rig.yard.session().standing()));
            rig.yard.session().travel(-1, false);
            QCOMPARE(rig.yard.state().count, 2);
            rig.yard.session().travel(1, false);
            QCOMPARE(rig.notices.text(), "");
        }
        QCOMPARE(
            storage::parse(support::contentsOf(home.filePath("yard-daily.json"))).value("version"),
            3);
    }

    void aGameTooLongToSaveKeepsItsRecentPart_data()
    {
        QTest::addColumn<int>("undone");
        QTest::newRow("at its end") << 0;
        QTest::newRow("undone a little") << 10;
        QTest::newRow("undone far") << 2 * yard_saves::mostKeptMoves;
    }

    void aGameTooLongToSaveKeepsItsRecentPart()
    {
        QFETCH(const int, undone);
        static yard::Game game = [] {
            constexpr int moves = 360'000;
            yard::Game all(yard::opening({.puzzle = yard::puzzleFor(support::yardOf("2,2:3,1,2,4")),
                                          .mode = yard::Mode::Own}));
            const std::vector<yard::Move> round = support::movesOf("A1 A2 12 21 2A 1A");
            for (int i = 0; i < moves + 2; ++i) {
                all.push(*yard::played(all.current(), round[i % round.size()]));
            }
            return all;
        }();
        while (game.canRedo()) {
            game.redo();
        }
        for (int i = 0; i < undone; ++i) {
            game.undo();
        }
        const QTemporaryDir home;
        const yard::State state = game.current().yard;
        QVERIFY(storage::writeSave(home.filePath("yard-own.json"),
                                   storage::seal(yard_saves::toJson(game))));

        Rig rig(home.path());
        rig.library.openOwnYard();
        QVERIFY(rig.yard.state() == state);
        QCOMPARE(std::ssize(rig.yard.session().game().value_or(yard::Game({})).entries()),
                 yard_saves::mostKeptMoves + 1);
        QCOMPARE(rig.yard.session().canTravel(1, false), undone > 0);
        rig.solve();
        QCOMPARE(rig.yard.session().standing().stars, 1);
        rig.review.showOwnMoves();
        QVERIFY(!rig.review.isOpen());
        rig.yard.session().restart();
        rig.solve();
        QVERIFY(rig.review.isPossible());
    }

    void theLongestDaysStillFit()
    {
        using namespace storage;
        const QJsonObject longest{{"steps", QString("A1 1A ").repeated(25'000)}};
        const auto shorten = [](const QJsonObject&) { return QJsonObject(); };
        game_list::Entries entries;
        for (int day = 0; day < 300; ++day) {
            const game_list::Entry entry{QString::number(day), day < 40 ? longest : QJsonObject(),
                                         day % 2 == 0};
            entries = game_list::withinLimits(game_list::withFirst(entries, entry, true), shorten);
            QVERIFY(seal(game_list::contentOf(entries)).size() <= maxSaveBytes);
        }
        QCOMPARE(std::ranges::count(entries, true, &game_list::Entry::unfinished), 150);
        QCOMPARE(std::ranges::count(entries, true, &game_list::Entry::hasHistory),
                 game_list::mostWhole);
    }

    void recordsNeverOutgrowTheirSave()
    {
        const QTemporaryDir home;
        Bests::Values values{{"0 a lone win", 1}, {"3 the only best", 3}};
        for (int id = 0; values.size() < Bests::mostIds; ++id) {
            values["3 " + QString::number(id).rightJustified(20, '0')] = 1 + id % 2;
        }
        SaveFolder saves(home.path());
        saves.save("wins", [json = QJsonObject(Bests::stars.toJson(values))] { return json; });
        saves.flush();
        Bests(saves, "wins", Bests::stars).improve("1 one more", 2);
        saves.flush();
        const Bests again(saves, "wins", Bests::stars);
        QCOMPARE(again.values().size(), Bests::mostIds);
        QCOMPARE(
            (QList{again.of("0 a lone win"), again.of("1 one more"), again.of("3 the only best")}),
            (QList{1, 2, 3}));
    }

    void theReviewCountsWhatItCouldNotJudge()
    {
        const QTemporaryDir home;
        plantFault(home, "yard-own-hard-review", "yard-own");
        Rig rig(home.path());
        rig.library.openOwnYard();
        rig.review.states = 20'000;
        rig.review.showOwnMoves();
        QTRY_VERIFY_WITH_TIMEOUT(!rig.review.isThinking(), 120'000);
        int unjudged = 0;
        for (int row = 0; row < rig.review.rowCount(); ++row) {
            unjudged += rig.review.index(row).data(MoveReview::CostRole) == -1 ? 1 : 0;
        }
        QVERIFY(unjudged > 1);
        QVERIFY2(rig.review.message().endsWith(
                     QString("%1 moves could not be judged (?)").arg(unjudged)),
                 qPrintable(rig.review.message()));
    }

private:
    Language m_english;
};

QTEST_GUILESS_MAIN(SavesTest)
#include "tst_saves.moc"
