#include "support/fixed_puzzles.h"
#include "support/puzzle_rig.h"

using namespace support;

namespace {

constexpr int puzzlesInARow = 3;

// What a device must know of one puzzle.
struct Owed {
    // It stands in one of these ways. An empty one is not begun, or over.
    QSet<QString> positions{QString()};
    // It has been finished or put back, so an unfinished game of it may be an older one.
    bool wasEnded = false;
    int stars = 0;
};

using Ledger = std::array<Owed, puzzlesInARow>;

Ledger merged(Ledger ours, const Ledger& theirs)
{
    for (int number = 0; number < puzzlesInARow; ++number) {
        Owed& owed = ours[number];
        const Owed& other = theirs[number];
        const bool mayBeBlank = owed.wasEnded || other.wasEnded ||
                                (owed.positions & other.positions).contains(QString());
        owed = {owed.positions + other.positions, owed.wasEnded || other.wasEnded,
                std::max(owed.stars, other.stars)};
        if (!mayBeBlank) {
            owed.positions.remove(QString());
        }
    }
    return ours;
}

QString standingOf(const FixedPuzzles& row, const Household& house)
{
    return row.movesIn(house) == 0 || row.modelIn(house).status().over
               ? QString()
               : QString::number(row.movesIn(house)) + ' ' + row.position(house).c_str();
}

struct Device {
    void relaunch()
    {
        house.reset();
        house = std::make_unique<Household>(home);
    }

    void open(const FixedPuzzles& row, int number)
    {
        row.open(*house, number);
        const QString standing = standingOf(row, *house);
        QVERIFY2(ledger[number].positions.contains(standing),
                 qPrintable(QString("puzzle %1 stands as \"%2\"").arg(number).arg(standing)));
        ledger[number].positions = {standing};
    }

    void play(const FixedPuzzles& row, int number, core::Random& random)
    {
        open(row, number);
        GameModel& game = row.modelIn(*house);
        Owed& owed = ledger[number];
        if (random.below(6) == 0) {
            game.restart();
            row.win(*house);
        }
        for (int moves = 1 + random.below(2); moves > 0 && !game.status().over; --moves) {
            row.move(*house, random);
            owed.wasEnded = owed.wasEnded || row.movesIn(*house) == 0;
        }
        owed = {{standingOf(row, *house)},
                owed.wasEnded || game.status().over,
                std::max(owed.stars, game.status().stars)};
    }

    QTemporaryDir home;
    std::unique_ptr<Household> house = std::make_unique<Household>(home);
    Ledger ledger;
    std::optional<Ledger> beforeAfresh;
};

QList<int> movesInEach(const FixedPuzzles& row, const Household& house)
{
    QList<int> moves;
    for (int number = 0; number < puzzlesInARow; ++number) {
        row.open(house, number);
        moves.append(row.movesIn(house));
    }
    return moves;
}

// To and fro, which wins nothing.
void shunt(const Household& house, int job, int moves)
{
    house.goods().line()->open(job);
    GoodsModel& yard = *house.goods().yard();
    for (goods::Move move = yard.puzzle().solution.moves.front(); moves > 0; --moves) {
        QVERIFY(yard.play({move}));
        move = goods::reverseOf(move);
    }
}

} // namespace

// No unfinished puzzle, star or record is lost, whatever the player does.
class NothingLostTest : public QObject {
    Q_OBJECT

    QUrl file() const { return QUrl::fromLocalFile(m_stick.filePath("progress.json")); }

    void act(const FixedPuzzles& row, Device& device, Ledger& inFile, core::Random& random)
    {
        Household& house = *device.house;
        const int choice = random.below(12);
        if (choice < 5) {
            device.play(row, random.below(puzzlesInARow), random);
        } else if (choice < 7) {
            device.open(row, random.below(puzzlesInARow));
        } else if (choice == 7) {
            device.relaunch();
        } else if (choice == 8) {
            QCOMPARE(house.ask(&ProgressKeeper::exportTo, file()), "");
            inFile = device.ledger;
        } else if (choice < 11) {
            QCOMPARE(house.ask(&ProgressKeeper::importFrom, file()), "");
            device.ledger = merged(device.ledger, inFile);
        } else if (device.beforeAfresh && random.below(3) > 0) {
            QCOMPARE(house.ask(&ProgressKeeper::goBack), "");
            device.ledger =
                merged(device.ledger, std::exchange(device.beforeAfresh, {}).value_or(Ledger()));
        } else {
            QCOMPARE(house.ask(&ProgressKeeper::startAfresh), "");
            device.beforeAfresh =
                merged(std::exchange(device.ledger, {}), device.beforeAfresh.value_or(Ledger()));
        }
    }

private slots:
    void inAnyOrderOfPlayAndMerging_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(everyRowOfPuzzles()); ++index) {
            QTest::addRow("%s %d", qPrintable(everyRowOfPuzzles()[index].game), index) << index;
        }
    }

    void inAnyOrderOfPlayAndMerging()
    {
        QFETCH(const int, index);
        const FixedPuzzles row = everyRowOfPuzzles()[index];
        core::Random random(index + 100 * qEnvironmentVariableIntValue("YARD_SEED"));
        for (int round = 0; round < 2; ++round) {
            std::array<Device, 2> devices;
            Ledger inFile;
            devices[0].house->ask(&ProgressKeeper::exportTo, file());
            for (int step = 0; step < 40 && !QTest::currentTestFailed(); ++step) {
                Device& device = devices[random.below(2)];
                act(row, device, inFile, random);
                QCOMPARE(row.modelIn(*device.house).ledger().total(),
                         device.ledger[0].stars + device.ledger[1].stars + device.ledger[2].stars);
            }
            for (Device& device : devices) {
                device.relaunch();
                for (int number = 0; number < puzzlesInARow; ++number) {
                    device.open(row, number);
                }
            }
        }
    }

    void anImportKeepsTheHalfDoneJobsOfBoth()
    {
        for (const bool toTheBusier : {true, false}) {
            const Device busy;
            const Device idle;
            shunt(*busy.house, 1, 3);
            shunt(*busy.house, 2, 2);
            shunt(*busy.house, 0, 0);
            shunt(*idle.house, 0, 1);
            Household& to = *(toTheBusier ? busy : idle).house;
            (toTheBusier ? idle : busy).house->ask(&ProgressKeeper::exportTo, file());
            QCOMPARE(to.ask(&ProgressKeeper::importFrom, file()), "");
            QCOMPARE(movesInEach(branchLine(), to), (QList{1, 3, 2}));
        }
    }

    void bringingBackKeepsTheHalfDoneJobsOfBoth()
    {
        const Device device;
        Household& house = *device.house;
        shunt(house, 1, 3);
        shunt(house, 2, 2);
        shunt(house, 0, 0);
        house.ask(&ProgressKeeper::startAfresh);
        shunt(house, 0, 1);
        QCOMPARE(house.ask(&ProgressKeeper::goBack), "");
        QCOMPARE(movesInEach(branchLine(), house), (QList{1, 3, 2}));
    }

    void noAmountOfOtherPlayForgetsAJob()
    {
        Device device;
        device.house->settings.setAllOpen(true);
        shunt(*device.house, 2, 2);
        shunt(*device.house, 0, 35);
        shunt(*device.house, 1, 40);
        for (int times = 0; times < 27; ++times) {
            shunt(*device.house, times % 2, 0);
        }
        for (int job = 3; job < 8; ++job) {
            shunt(*device.house, job, 1001);
        }
        device.relaunch();
        QCOMPARE(movesInEach(branchLine(), *device.house), (QList{35, 40, 2}));
    }

    void undoLeadsThroughTheGamesBeforeAndRedoBack()
    {
        Device device;
        shunt(*device.house, 0, 1);
        shunt(*device.house, 1, 1);
        shunt(*device.house, 2, 0);
        device.relaunch();
        GoodsGame& game = device.house->goods();
        game.enter();
        QString way;
        const auto travel = [&](bool GameStatus::* can, void (GameModel::*step)(bool)) {
            for (int most = 9; game.status().*can && most > 0; --most) {
                (game.*step)(false);
                way += QString("%1:%2 ").arg(game.line()->job()).arg(game.yard()->state().count);
            }
        };
        travel(&GameStatus::canUndo, &GoodsGame::undo);
        travel(&GameStatus::canRedo, &GoodsGame::redo);
        QCOMPARE(way, "1:1 1:0 0:1 0:0 0:1 1:0 1:1 2:0 ");
    }

    // In each row the second release made two moves in one puzzle and one in the next, and then
    // opened a third. It kept only the last lesson.
    void theSecondReleasesHistoriesAreSplitByPuzzle()
    {
        const Clock theirDay({2026, 12, 30});
        Device device;
        copyFirstSaves(device.home, "saves-2");
        for (int launch = 0; launch < 2; ++launch) {
            device.relaunch();
            const Household& house = *device.house;
            for (const FixedPuzzles& row :
                 {branchLine(), dailyJobs(), dailyYards(), mazes(), digs()}) {
                QCOMPARE(movesInEach(row, house), (QList{2, 1, 0}));
            }
            // Both moves were of one node.
            QCOMPARE(movesInEach(lampFields(), house), (QList{1, 1, 0}));
            QCOMPARE(movesInEach(lessons(), house), (QList{0, 1, 0}));
            branchLine().open(house, 0);
            house.goods().undo(true);
            QCOMPARE(branchLine().movesIn(house), 1);
            house.goods().redo(true);
            QCOMPARE(house.notices.text(), "");
        }
    }

private:
    QTemporaryDir m_stick;
};

QTEST_GUILESS_MAIN(NothingLostTest)
#include "tst_nothing_lost.moc"
