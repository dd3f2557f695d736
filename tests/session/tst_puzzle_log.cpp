#include "session/puzzle_log.h"

#include <QTemporaryDir>
#include <QTest>

class PuzzleLogTest : public QObject {
    Q_OBJECT

private slots:
    void unsettledHelpOutlastsAllOtherNotes()
    {
        PuzzleLog log;
        log.setHelp("first", core::Help::More);
        for (int puzzle = 0; puzzle < PuzzleLog::mostNotes; ++puzzle) {
            log.setBest("mode", std::to_string(puzzle), {3, 7});
        }
        QCOMPARE(log.helpWith("first"), core::Help::More);
        QCOMPARE(log.best("mode", "0").stars, 0);
        QCOMPARE(log.best("mode", "1").stars, 3);
    }

    void twoWindowsKeepEachOthersNotes()
    {
        const QTemporaryDir home;
        for (const bool reading : {false, true}) {
            SaveFolder one(home.path());
            SaveFolder two(home.path());
            std::array<PuzzleLog, 2> logs;
            logs[0].keepIn(one, "log");
            logs[1].keepIn(two, "log");
            QCOMPARE(logs[0].helpWith("b").has_value(), reading);
            QCOMPARE(logs[1].helpWith("a").has_value(), reading);
            logs[0].setHelp("a", core::Help::More);
            logs[1].setHelp("b", core::Help::More);
        }
    }

    void moreStarsBeatFewerMoves()
    {
        const Finish unaided{2, 9};
        const Finish helped{1, 7, core::Help::More};
        QVERIFY(unaided.beats(helped) && !helped.beats(unaided) && !unaided.beats(unaided));
        QVERIFY(helped.beats({1, 20}) && helped.beats({}));
    }
};

QTEST_GUILESS_MAIN(PuzzleLogTest)
#include "tst_puzzle_log.moc"
