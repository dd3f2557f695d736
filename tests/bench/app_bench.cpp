// Measures the real game in a window. docs/technical/performance.md has the method and the figures.
#include "app/catalogue.h"
#include "bench/meters.h"
#include "games/goods/rules/branch_line.h"
#include "games/goods/rules/code.h"
#include "ui/drivers.h"
#include "ui/player.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QQmlEngine>
#include <QSignalSpy>
#include <QTimer>

#include <cmath>

using meters::quantile;

namespace {

// QTest::qWait polls, which would count as the game's work.
void idle(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

template <typename Busy>
void idleWhile(Busy busy)
{
    while (busy()) {
        idle(50);
    }
}

double millisecondsOf(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double launchTime(const QString& program, const QStringList& arguments,
                  const QTemporaryDir& home = QTemporaryDir())
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", home.path());
    environment.insert("XDG_CONFIG_HOME", home.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    QElapsedTimer timer;
    timer.start();
    process.start(program, arguments);
    if (!process.waitForReadyRead()) {
        qFatal("%s drew no frame", qPrintable(program));
    }
    const double taken = millisecondsOf(timer);
    process.waitForFinished();
    return taken;
}

// As much history as the saves of practice, a maze and its editor will keep.
void fillSaves(const QString& folder)
{
    const Player player({.seed = 1}, {1280, 800}, folder);
    player.settings().setSound(false);
    for (int round = 0; round < 200; ++round) {
        player.sorting().library()->practise(round % 12 + 1);
        player.waitForDeal();
        for (const yard::Move move : std::vector(player.yard().setup().puzzle.solution)) {
            player.yard().move(QString(move.from.name), QString(move.to.name));
        }
    }
    MazeGame& maze = player.maze();
    for (int made = 0; made < 1000; ++made) {
        if (made % 10 == 0) {
            maze.library()->deal(made, 2);
            player.waitForDeal();
        }
        const maze::Arrow arrow =
            maze.maze()->puzzle().solution.arrows.value_or(maze::Arrows()).at(0);
        made % 2 == 0 ? maze.maze()->place(arrow.square, static_cast<int>(arrow.direction))
                      : maze.maze()->takeBack(arrow.square);
        maze.editor()->resize(15 + made % 2, 16);
    }
}

template <typename Play>
void reportFrames(const Player& player, Play play)
{
    idle(500);
    meters::Frames frames(player.window());
    play();
    const QList<double> times = frames.times();
    qInfo("%lld frames: median %.2f ms, 99th percentile %.2f ms, worst %.2f ms", times.size(),
          quantile(times, 0.5), quantile(times, 0.99), quantile(times, 1));
}

// The first 200 rounds fill the caches and undo histories.
template <typename Round>
void reportMemory(const Player& player, Round round)
{
    QString figures;
    for (int done = 1; done <= 600; ++done) {
        round(done);
        player.window()->update();
        QSignalSpy(player.window(), &QQuickWindow::afterAnimating).wait();
        if (done % 200 == 0) {
            idle(1500);
            qmlEngine(player.window())->collectGarbage();
            idle(100);
            figures += QString::asprintf(" after %d: %.1f (%.1f);", done, meters::heapMiB(),
                                         meters::residentMiB());
        }
    }
    qInfo("heap (resident) MiB%s", qPrintable(figures));
}

template <typename Move>
void reportMoves(const Player& player, Move move)
{
    player.settings().setSpeed("off");
    player.settings().setSound(false);
    QList<double> onUi;
    QList<double> untilSaved;
    for (int made = 0; made < 1020; ++made) {
        QElapsedTimer timer;
        timer.start();
        const double before = meters::threadCpu();
        move(made);
        onUi.append(meters::threadCpu() - before);
        player.program().saves().flush();
        untilSaved.append(millisecondsOf(timer));
        idle(0);
    }
    for (const int number : {100, 1000}) {
        qInfo("move %d: UI thread %.2f ms, until saved %.2f ms", number,
              quantile(onUi.mid(number - 20, 40), 0.5),
              quantile(untilSaved.mid(number - 20, 40), 0.5));
    }
}

qsizetype countBelow(const QQuickItem* item)
{
    qsizetype count = 0;
    for (const QQuickItem* child : item->childItems()) {
        count += 1 + countBelow(child);
    }
    return count;
}

void slide(DigModel& game, dig::Slide slide)
{
    game.pick(dig::cellOn(game.state().board, slide, 0));
    game.carry(slide.isRow, slide.by);
    game.drop(0);
}

} // namespace

class AppBench : public QObject {
    Q_OBJECT

public:
    // Qt 6.4's watchdog can miss the end of a function, and count its five minutes over several.
    static void initMain()
    {
        qputenv("QTEST_FUNCTION_TIMEOUT", "3600000");
        Player::hasScreenReader = false;
    }

private slots:
    void launch_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : GameHost::namesOf(catalogue())) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void launch()
    {
        QFETCH(const QString, name);
        QList<double> empty;
        QList<double> game;
        for (int round = 0; round < 15; ++round) {
            empty.append(launchTime(EMPTY_PROGRAM, {}));
            game.append(launchTime(PROBE_PROGRAM, {"--game", name}));
        }
        qInfo("%.0f ms against %.0f ms for an empty window: %.2f times", quantile(game, 0.5),
              quantile(empty, 0.5), quantile(game, 0.5) / quantile(empty, 0.5));
    }

    void launchWithFullSaves()
    {
        const QTemporaryDir home;
        fillSaves(home.filePath("shunting-yard"));
        for (const char* name : {"yard", "arrow-maze", "nodes"}) {
            QList<double> first;
            QList<double> later;
            for (int round = 0; round < 15; ++round) {
                first.append(launchTime(PROBE_PROGRAM, {"--game", name}));
                later.append(launchTime(PROBE_PROGRAM, {"--game", name}, home));
            }
            qInfo("%s: %.0f ms against %.0f ms with no saves", name, quantile(later, 0.5),
                  quantile(first, 0.5));
        }
    }

    void census_data() { launch_data(); }

    // Under qmlprofiler, MOVES=0 and MOVES=20 tell the bindings of the first frame and of a move.
    void census()
    {
        QFETCH(const QString, name);
        const Player player({.game = name});
        player.settings().setSpeed("off");
        const bool isGame = player.host().modelOf(name) != nullptr;
        idleWhile([&] { return isGame && !player.model().status().waitingFor.isEmpty(); });
        idle(200);
        qInfo("%lld items, %lld of them in sight", countBelow(player.window()->contentItem()),
              player.visibleItems().size());
        for (int made = 0; isGame && made < qEnvironmentVariableIntValue("MOVES"); ++made) {
            made % 2 == 0 ? driverOf(name).move(player) : player.model().undo();
            idle(50);
        }
    }

    void framesOfLevel12()
    {
        const Player player({.seed = 1, .level = 12});
        const QObject* scene = player.window()->findChild<QObject*>("scene");
        reportFrames(player, [&] {
            for (const yard::Move move : std::vector(player.yard().setup().puzzle.solution)) {
                for (const char track : {move.from.name, move.to.name}) {
                    player.type(QString(track).toLower());
                    idle(100);
                }
                idleWhile([&] { return scene->property("moving").toBool(); });
            }
        });
    }

    // The longest moves are runs round, so it plays the last job that has a far end.
    void framesOfAGoodsJob()
    {
        const Player player({.game = "goods-yard"});
        const auto jobs = goods::line::jobs();
        const auto last = std::find_if(jobs.rbegin(), jobs.rend(), [](const auto& each) {
            return each.job.yard.farHeadshunt > 0;
        });
        player.goods().openText(QString::fromStdString(goods::codeOf(last->job)));
        player.waitForDeal();
        const QObject* scene = player.window()->findChild<QObject*>("scene");
        reportFrames(player, [&] {
            for (const goods::Move move :
                 std::vector(player.goods().yard()->puzzle().solution.moves)) {
                player.goods().yard()->play({move});
                idleWhile([&] { return scene->property("moving").toBool(); });
            }
        });
    }

    void framesOfTheMap()
    {
        const Player player({.game = "map"}, {360, 640});
        player.waitForStillness();
        reportFrames(player, [&] {
            for (int stroke = 0; stroke < 8; ++stroke) {
                const auto at = [&](int step) {
                    return QPoint(30, stroke % 2 == 0 ? 400 - 4 * step : 200 + 4 * step);
                };
                player.fingers().press(0, at(0));
                for (int step = 1; step <= 50; ++step) {
                    player.fingers().move(0, at(step));
                    idle(16);
                }
                player.fingers().release(0, at(50));
                idle(500);
            }
        });
    }

    void framesOfAMazeRun()
    {
        const Player player({.game = "arrow-maze"});
        MazeGame& game = player.maze();
        game.levelSet()->open(game.levelSet()->count());
        player.waitForDeal();
        reportFrames(player, [&] {
            game.review()->showSolution();
            idleWhile([&] { return !game.run()->hasWon(); });
        });
    }

    void framesOfANodesDrag()
    {
        const Player player({.seed = 1, .level = 13, .game = "nodes"});
        const QPoint middle = player.centreOf("board");
        player.fingers().press(0, player.centreOf("node0"));
        reportFrames(player, [&] {
            for (int step = 0; step < 900; ++step) {
                player.fingers().move(
                    0, middle + QPointF(400 * std::sin(step / 31.0), 300 * std::cos(step / 19.0))
                                    .toPoint());
                idle(16);
            }
        });
        player.fingers().release(0, middle);
    }

    void framesOfDigChains()
    {
        const Player player({.seed = 1, .game = "dig-site"});
        DigModel& game = player.dig();
        QList<dig::Slide> longest;
        for (dig::State state = game.state(); longest.size() < 4;
             state = dig::slide(state, longest.last())->state) {
            longest.append(dig::search(state).slides.at(0));
        }
        reportFrames(player, [&] {
            for (const dig::Slide each : longest) {
                slide(game, each);
                idleWhile([&] { return game.show()->stage() != DigShow::Stage::Rest; });
            }
        });
    }

    void framesOfAWalk()
    {
        const Player player({.game = "station"}, {800, 800});
        StationModel& station = player.station();
        reportFrames(player, [&] {
            for (int walk = 0; walk < 8; ++walk) {
                player.tapAt({walk % 4 < 2 ? 60 : 740, 520 + walk % 3 * 50});
                idleWhile([&] { return station.master()->isWalking(); });
            }
        });
    }

    void rest()
    {
        const Player player({.seed = 1});
        for (const QString& name : GameHost::namesOf(catalogue())) {
            player.host().open(name);
            idle(2000);
            meters::Frames frames(player.window());
            const double before = meters::processCpu();
            idle(3000);
            qInfo("%s: %.1f ms of processor time and %lld frames in 3 s", qPrintable(name),
                  meters::processCpu() - before, frames.times().size());
        }
    }

    void memoryOverLevels()
    {
        const Player player({.seed = 1});
        player.settings().setSound(false);
        reportMemory(player, [&](int round) {
            player.solveByKeys();
            round % 12 == 0 ? player.sorting().run()->start(round, 1)
                            : player.press(Qt::Key_Return);
            player.waitForDeal();
        });
    }

    void memoryOverChangesOfGame()
    {
        const Player player({.seed = 1});
        reportMemory(player, [&](int round) {
            player.host().open(
                GameHost::namesOf(catalogue())[round % GameHost::namesOf(catalogue()).size()]);
        });
    }

    void movesInTheYard()
    {
        const Player player({.seed = 1, .level = 12});
        reportMoves(player, [&](int made) { player.type(made % 2 == 0 ? "a1" : "1a"); });
    }

    void movesInNodes()
    {
        const Player player({.seed = 1, .level = 13, .game = "nodes"});
        reportMoves(player, [&](int made) {
            player.nodes().carry(0, {20 + made % 2 * 300, 20});
            player.nodes().drop(0);
        });
    }

    void movesInDigSite()
    {
        const Player player({.seed = 1, .game = "dig-site"});
        reportMoves(player, [&](int) {
            slide(player.dig(), dig::goodSlides(player.dig().state().board).at(0));
        });
    }
};

QTEST_MAIN(AppBench)
#include "app_bench.moc"
