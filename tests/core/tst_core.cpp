#include "core/history.h"
#include "core/random.h"
#include "core/typed_text.h"

#include <QTest>

#include <map>

using namespace std::string_view_literals;

class CoreTest : public QObject {
    Q_OBJECT

private slots:
    void aSnapshotStaysAsItWasAndTheNextIsUpToDate()
    {
        core::History<int> history({1, 2, 3}, 1);
        const auto first = history.snapshot();
        history.push(4);
        QCOMPARE(history.snapshot().whole().entries(), (std::vector{1, 2, 4}));
        history.amend([](int& each) { ++each; });
        history.undo();
        QCOMPARE(history.snapshot().whole().entries(), (std::vector{2, 3, 5}));
        QCOMPARE(history.snapshot().whole().current(), 3);
        QCOMPARE(first.whole().entries(), (std::vector{1, 2, 3}));
    }
    void randomMatchesSplitMix64()
    {
        core::Random random(1234567);
        QCOMPARE(random.next(), 6457827717110365317U);
        QCOMPARE(random.next(), 3203168211198807973U);
        QCOMPARE(random.next(), 9817491932198370423U);
    }

    void streamsDiffer() { QVERIFY(core::Random(7, 1).next() != core::Random(7, 2).next()); }

    void shuffleIsFair()
    {
        core::Random random(1);
        std::map<std::vector<int>, int> times;
        for (int i = 0; i < 6000; ++i) {
            std::vector<int> items{1, 2, 3};
            random.shuffle(items);
            ++times[items];
        }
        QCOMPARE(times.size(), 6U);
        for (const auto& [order, count] : times) {
            QVERIFY(count > 900 && count < 1100);
        }
    }

    void historyUndoesAndRedoes()
    {
        core::History<int> history(1);
        history.undo();
        QCOMPARE(history.current(), 1);
        history.push(2);
        history.push(3);
        history.undo();
        history.undo();
        QVERIFY(!history.canUndo());
        history.redo();
        QCOMPARE(history.current(), 2);
        history.push(4);
        QVERIFY(!history.canRedo());
        history.redo();
        QCOMPARE(history.current(), 4);
        QCOMPARE(history.entries(), (std::vector{1, 2, 4}));
    }

    void linesKeepTheirNumbers()
    {
        const auto lines = core::contentLines("# title\r\n\r\n one # note\rtwo\n,,\nthree");
        QCOMPARE(lines.size(), 3U);
        QCOMPARE(lines[0].number, 3);
        QCOMPARE(lines[0].text, "one");
        QCOMPARE(lines[1].number, 4);
        QCOMPARE(lines[2].number, 6);
    }

    void readsUnsignedNumbers()
    {
        QCOMPARE(core::readUnsigned("18446744073709551615"), UINT64_MAX);
        QCOMPARE(core::readUnsigned(" \uFF14\u0662 "), 42U);
        for (const char* bad : {"", "-1", "18446744073709551616", "1.5", "1 2", "0x1"}) {
            QVERIFY2(!core::readUnsigned(bad), bad);
        }
    }
};

QTEST_APPLESS_MAIN(CoreTest)
#include "tst_core.moc"
