#include "ui/tour.h"
#include "support/jobs.h"
#include "support/rounds.h"

#include "games/dig/rules/digs.h"
#include "games/yard/rules/code.h"

#include <QTest>

namespace {

using Look = std::function<void(const QString& screen)>;

void visit(const Player& player, const Look& look, const QString& game, const QString& page)
{
    emit player.model().pageWanted(page);
    look(game + '-' + page);
    player.click("close");
}

void tourTheRun(const Player& player, const Look& look)
{
    look("coach");
    player.type("a11a");
    player.solveByKeys();
    player.item("review");
    look("result");
    player.click("review");
    QTRY_VERIFY(!player.sorting().review()->isThinking());
    look("review");
    player.click("move2");
    look("better-move");
    player.click("switchLine");
    look("solution");
    player.click("done");
    player.click("next");
    player.waitForDeal();
    player.type("ad");
    look("refusal");
    player.type("a11ah");
    player.item("goBackToPar");
    look("par-lost");
    player.type("h");
    look("price");
    player.click("confirm");
    player.waitForHint();
    look("hint");
    player.solveByKeys();
    look("helped");
    player.openFromMenu("endRun");
    look("report");

    player.sorting().run()->start(1, 12);
    player.waitForDeal();
    player.settings().setValue(YardGame::liveMarkKey, true);
    for (int i = 0; i < 22; ++i) {
        player.type("a11a");
    }
    QTRY_COMPARE(player.model().status().figure("par").glyph, "close");
    player.type("a");
    look("level-12");
    player.press(Qt::Key_Escape);
}

void tourTheProgress(const Player& player, const Look& look)
{
    player.click("openProgress");
    look("progress");
    player.click("openAfresh");
    look("afresh");
    player.click("decline");
    player.click("close");
}

void tourTheSheets(const Player& player, const Look& look)
{
    player.press(Qt::Key_F1);
    look("rules");
    player.click("close");
    player.click("menu");
    look("menu");
    for (const QString page : {"Levels", "Solutions", "Settings", "Codes"}) {
        player.click("open" + page);
        if (page == "Codes") {
            player.click("playCode");
        }
        look(page.toLower());
        if (page == "Settings") {
            player.click("openLanguage");
            look("languages");
            player.click("close");
            tourTheProgress(player, look);
        } else if (page == "Levels") {
            player.click("openEditor");
            player.sorting().editor()->setCode("3,3:1,2,3,4,5,6,7,8,9");
            look("editor");
            player.click("close");
        }
        player.click("close");
    }
    player.click("close");
}

void tourTheOtherYards(const Player& player, const Look& look)
{
    YardLibrary& library = *player.sorting().library();
    player.model().daily()->openToday();
    player.waitForDeal();
    player.solveByKeys();
    look("daily");
    player.sorting().lessons()->open(3);
    look("lesson");
    player.type("a1a1a2");
    look("offer");
    library.practise(2);
    player.waitForDeal();
    look("practice");
    library.playCode("9,9,9,9,9:8,15,19,1,10,20,7,13,3,12,18,17,14,4,6,2,16,9,5,11");
    player.waitForDeal();
    look("big");
    player.press(Qt::Key_Plus);
    player.press(Qt::Key_Plus);
    player.takeHint();
    look("zoomed");
    player.press(Qt::Key_Minus);
    player.press(Qt::Key_Minus);

    const yard::State slow =
        *yard::readCode("9,9:9,1,20,13,18,5,8,19,6,3,7,14,2,16,17,15,11,12,4,10");
    player.startLongSearch();
    player.item("busy");
    look("busy");
    library.playOwnYard(slow, 0);
    player.waitForDeal();
    for (const yard::Move move : player.yard().setup().puzzle.solution) {
        player.type(QString::fromStdString(yard::nameOf(move)).toLower());
    }
    look("unproven");
}

void tourTheMaze(const Player& player, const Look& look)
{
    MazeGame& game = player.maze();
    player.paste("2,2:3,1,2,4 or 3,2:1,4,2,5,3");
    player.item("choice1");
    look("choice");
    player.click("close");
    player.host().open("arrow-maze");
    player.waitForDeal();
    look("maze-set");
    game.library()->open("turning");
    player.waitForDeal();
    look("maze");
    player.type("2");
    player.takeHint();
    player.item("hinted");
    look("maze-hint");
    player.type("ss");
    look("maze-run");
    player.press(Qt::Key_End);
    look("maze-crash");
    player.click("square11");
    player.click("start");
    player.item("next");
    look("maze-result");
    game.library()->open("failed-combination-lock");
    player.waitForDeal();
    look("maze-joke");
    player.press(Qt::Key_F1);
    look("maze-rules");
    player.click("close");

    game.library()->open("loopdeloop");
    player.waitForDeal();
    player.openFromMenu("editCurrent");
    QTRY_VERIFY(!game.editor()->isChecking());
    look("maze-editor");
    player.click("openSize");
    look("maze-size");
    player.click("close");
    game.editor()->saveAs("Loop");
    player.click("openSave");
    look("maze-save");
    player.click("close");
    player.click("menu");
    player.click("openLevels");
    look("maze-map");
    for (const QString page : {"Own", "Endless"}) {
        player.click("open" + page);
        look("maze-" + page.toLower());
        player.click("close");
    }
    player.click("close");
    player.click("openCodes");
    player.click("playCode");
    look("maze-codes");
    player.click("close");
    player.click("close");
    game.openText(game.list() + game.list());
    look("maze-pack");
    player.click("close");
    game.levelSet()->open(48);
    player.waitForDeal();
    player.type("h");
    player.waitForHint();
    look("maze-idea");
    visit(player, look, "maze", "ending");
}

void tourPuzzleSheets(const Player& player, const Look& look, const QString& game,
                      const QStringList& pages)
{
    player.press(Qt::Key_F1);
    look(game + "-rules");
    player.click("close");
    player.click("menu");
    for (const QString& page : pages) {
        player.click("open" + page);
        look(game + '-' + page.toLower());
        player.click("close");
    }
    player.click("close");
}

void tourNodes(const Player& player, const Look& look)
{
    player.nodes().launch(1, 1);
    player.host().open("nodes");
    look("nodes");
    player.nodes().launch(1, 13);
    player.takeHint();
    look("nodes-hint");
    tourPuzzleSheets(player, look, "nodes", {"Levels", "Codes"});
    for (support::Rounds rounds; !player.nodes().isDecided(); ++rounds) {
        player.nodes().askHint();
        player.nodes().askHint();
        player.nodes().proceed();
    }
    look("nodes-result");
    player.nodes().openSetLevel(36);
    player.type("h");
    look("nodes-posts");
    player.openFromMenu("showSolution");
    look("nodes-solution");
    player.click("done");
    visit(player, look, "nodes", "endless");
    visit(player, look, "nodes", "ending");
}

void tourTheDig(const Player& player, const Look& look)
{
    DigModel& game = player.dig();
    player.host().open("dig-site");
    look("dig");
    game.openSetLevel(24);
    player.type("h");
    player.waitForHint();
    look("dig-aim");
    visit(player, look, "dig", "ending");
    game.dealOvertime();
    look("dig-overtime");
    game.openDig(4);
    for (support::Rounds rounds; !game.isDecided(); ++rounds) {
        game.askHint();
        player.waitForHint();
        game.askHint();
        QTRY_VERIFY(game.hintFrom() >= 0);
        game.proceed();
    }
    look("dig-result");
    game.openSetLevel(dig::set::chainLesson);
    player.takeHint();
    player.item("hinted");
    look("dig-hint");
    const dig::Slide chain = game.position().puzzle->solution.front();
    game.pick(game.hintFrom());
    game.carry(chain.isRow, chain.by);
    game.show()->advance();
    look("dig-held");
    game.letGo();
    for (support::Rounds rounds; dig::hasGoodSlide(game.state().board); ++rounds) {
        const dig::Slide any = dig::goodSlides(game.state().board).back();
        game.tap(dig::cellOn(game.state().board, any, 0));
        game.tap(dig::cellOn(game.state().board, any, any.by));
    }
    player.item("goBackToPar");
    look("dig-lost");
    game.dealEndless(1);
    look("dig-endless");
    tourPuzzleSheets(player, look, "dig", {"Levels"});
    visit(player, look, "dig", "shelf");
}

void tourTheGoods(const Player& player, const Look& look)
{
    GoodsGame& game = player.goods();
    player.host().open("goods-yard");
    look("goods");
    game.yard()->play(support::goodsMoves("2+1 2+1 1-2 2+1 1-1"));
    look("goods-result");
    player.click("review");
    QTRY_VERIFY(!game.review()->isThinking());
    player.click("move1");
    look("goods-review");
    player.click("done");
    player.openFromMenu("openSolutions");
    look("goods-solutions");
    player.click("close");
    player.click("openCodes");
    look("goods-codes");
    player.click("close");
    player.click("close");
    game.line()->open(1);
    game.yard()->play(support::goodsMoves("1+1 3+1"));
    game.yard()->act("N", 1, "");
    look("goods-cut");
    player.type("u");
    player.settings().setAllOpen(true);
    game.line()->open(4);
    look("goods-sign");
    player.type("h");
    look("goods-idea");
    player.settings().setAllOpen(false);
    game.openText(support::everyRule);
    player.waitForDeal();
    game.yard()->act("0", 0, "");
    game.yard()->act("3", 1, "");
    look("goods-refusal");
    game.daily()->play(calendar::dayOf({2026, 9, 27}));
    look("goods-daily");
    game.yard()->play(game.yard()->puzzle().solution.moves);
    look("goods-past-day");
    game.editor()->saveAs("Quay");
    tourPuzzleSheets(player, look, "goods", {"Levels"});
    for (const char* page : {"jobs", "engines", "ending"}) {
        visit(player, look, "goods", page);
    }
    player.openPlace("jobs");
    player.click("openEditor");
    player.click("editCurrent");
    QTRY_VERIFY(!game.editor()->isChecking());
    look("goods-editor");
    player.click("openShare");
    look("goods-share");
    player.click("close");
    player.click("close");
    player.click("openNewLayout");
    look("goods-new-layout");
    player.click("presetLoop");
    game.tools()->setOrder(3);
    game.tools()->choose("1", 0);
    game.tools()->setName("Salt van");
    QTRY_VERIFY(!game.editor()->isChecking());
    look("goods-layout");
    player.click("openFollow");
    player.click("stuck");
    QTRY_VERIFY(!game.follower()->isBusy());
    look("goods-follow");
    player.click("openCards");
    look("goods-cards");
    for (int sheet = 0; sheet < 4; ++sheet) {
        player.click("close");
    }
}

void tourTheMapAndTheStation(const Player& player, const Look& look)
{
    look("map");
    for (const QString button : {"openCalendar", "stop2", "menu"}) {
        player.click(button);
        look("map-" + button);
        player.click("close");
    }
    player.press(Qt::Key_F1);
    look("map-rules");
    player.click("close");
    player.click("place-station");
    look("station");
    player.station().open("nodes", 600);
    look("station-alive");
    player.press(Qt::Key_F1);
    look("station-rules");
    player.click("close");
    player.openFromMenu("openSettings");
    player.click("openAbout");
    look("about");
}

} // namespace

void takeTour(const Tour& tour, const std::function<QStringList(const Player&)>& inspect)
{
    const QTemporaryDir home;
    QFile damaged(home.filePath("yard-records.json"));
    QVERIFY(damaged.open(QIODevice::WriteOnly));
    damaged.close();
    const Player player({.seed = 1, .language = tour.language}, tour.size, home.path());
    Settings& settings = player.settings();
    settings.setSpeed("off");
    settings.setTheme(tour.theme);
    settings.setTextSize(tour.textSize);
    player.platform().setInsets(tour.insets);

    QStringList faults;
    const Look look = [&](const QString& screen) {
        if (const GameModel* model = player.host().modelOf(player.host().current());
            model != nullptr && model->status().over) {
            player.item("result");
        }
        player.settle();
        if (const QString folder = qEnvironmentVariable("YARD_SCREENSHOTS"); !folder.isEmpty()) {
            player.window()->grabWindow().save(folder + '/' + QTest::currentDataTag() + '-' +
                                               screen + ".png");
        }
        for (const QString& fault : inspect(player)) {
            faults.append(screen + ": " + fault);
        }
    };
    look("notice");
    player.click("closeNotice");
    tourTheRun(player, look);
    tourTheSheets(player, look);
    tourTheOtherYards(player, look);
    tourTheMaze(player, look);
    tourNodes(player, look);
    tourTheDig(player, look);
    tourTheGoods(player, look);
    tourTheMapAndTheStation(player, look);
    QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
}
