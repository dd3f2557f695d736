// Measures how soon the window answers under load. docs/technical/performance.md has the method and
// figures.
#include "bench/meters.h"
#include "games/maze/rules/generator.h"
#include "support/yards.h"
#include "ui/player.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QSignalSpy>

namespace {

constexpr const char* slowYard = "9,8:3,7,16,11,1,8,20,19,6,12,10,15,17,9,18,14,2,13,5,4";

// From the deed until the frame that shows it is on the screen.
template <typename Deed>
double timeToFrame(const Player& player, Deed deed)
{
    QElapsedTimer timer;
    timer.start();
    deed();
    QCoreApplication::processEvents();
    QSignalSpy frames(player.window(), &QQuickWindow::frameSwapped);
    player.window()->update();
    if (!frames.wait(60'000)) {
        qFatal("no frame was drawn");
    }
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void reportOpening(const Player& player, const QString& button)
{
    player.item(button);
    QTest::qWait(1500);
    const QPoint point = player.centreOf(button);
    const double memory = meters::residentMiB();
    const double taken =
        timeToFrame(player, [&] { QTest::mouseClick(player.window(), Qt::LeftButton, {}, point); });
    QTest::qWait(1000);
    qInfo("opens in %.0f ms and %.1f MiB", taken, meters::residentMiB() - memory);
}

} // namespace

class AnswerBench : public QObject {
    Q_OBJECT

private slots:
    void aReviewOf10009Moves()
    {
        const Player player({.code = "3,2:1,4,2,5,3"});
        std::vector<yard::Move> moves =
            support::movesOf(QString("A1 1A ").repeated(5000).toStdString());
        const std::vector<yard::Move> solution = player.yard().setup().puzzle.solution;
        moves.insert(moves.end(), solution.begin(), solution.end());
        player.settings().setSpeed("off");
        QVERIFY(player.yard().session().play(moves));
        reportOpening(player, "review");
    }

    void aListOfBoards_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<QChar>("letter");
        QTest::newRow("1000 in Chinese") << 1000 << QChar(u'迷');
        QTest::newRow("1000 in Latin") << 1000 << QChar(u'm');
        QTest::newRow("1 in Latin") << 1 << QChar(u'm');
    }

    void aListOfBoards()
    {
        QFETCH(const int, count);
        QFETCH(const QChar, letter);
        const QTemporaryDir home;
        Shelf::Codes boards;
        for (int number = 1000; number < 1000 + count; ++number) {
            boards[QString(36, letter) + QString::number(number)] =
                maze::codeOf(maze::generate(number, 1)).c_str();
        }
        storage::writeSave(home.filePath("maze-boards.json"),
                           storage::seal(maze_saves::shelf().toJson(boards)));
        const Player player({.game = "arrow-maze"}, {1280, 800}, home.path());
        player.openFromMenu("openLevels");
        reportOpening(player, "openOwn");
    }

    void drawingAndCancellingUnderSearches_data()
    {
        QTest::addColumn<int>("others");
        QTest::newRow("1 search") << 0;
        QTest::newRow("8 searches") << 7;
    }

    void drawingAndCancellingUnderSearches()
    {
        QFETCH(const int, others);
        const Player player({.seed = 1});
        std::vector<Task> jobs(others);
        for (Task& job : jobs) {
            job.start(
                [](const core::Budget& budget) {
                    return yard::puzzleFor(support::yardOf(slowYard), budget);
                },
                [](const yard::Puzzle&) {});
        }
        QList<double> frames;
        QList<double> cancels;
        for (int round = 0; round < 5; ++round) {
            player.startLongSearch();
            player.item("busy");
            for (int frame = 0; frame < 10; ++frame) {
                frames.append(timeToFrame(player, [] {}));
            }
            const QPoint point = player.centreOf("cancel");
            cancels.append(timeToFrame(
                player, [&] { QTest::mouseClick(player.window(), Qt::LeftButton, {}, point); }));
            QVERIFY(!player.yard().session().isPreparing());
        }
        QElapsedTimer timer;
        timer.start();
        jobs.clear();
        Task::pool().waitForDone();
        qInfo("slowest frame %.0f ms, slowest cancel %.0f ms, all searches ended in %lld ms",
              meters::quantile(frames, 1), meters::quantile(cancels, 1), timer.elapsed());
    }

    void quittingDuringASearch()
    {
        qint64 slowest = 0;
        for (const int after : {1000, 1500, 2000, 2500, 3000}) {
            const QTemporaryDir home;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("XDG_DATA_HOME", home.path());
            environment.insert("XDG_CONFIG_HOME", home.path());
            QProcess game;
            game.setProcessEnvironment(environment);
            game.start(GAME_PROGRAM, {"--code", slowYard});
            QVERIFY(!game.waitForFinished(after));
            QElapsedTimer timer;
            timer.start();
            game.terminate();
            QVERIFY(game.waitForFinished());
            slowest = std::max(slowest, timer.elapsed());
        }
        qInfo("slowest %lld ms", slowest);
    }
};

QTEST_MAIN(AnswerBench)
#include "answer_bench.moc"
