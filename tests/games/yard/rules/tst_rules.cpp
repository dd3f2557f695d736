#include "games/yard/rules/solvability.h"
#include "support/yards.h"

#include <QTest>

#include <algorithm>
#include <numeric>

using namespace yard;
using namespace support;

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void moveShiftsTheEndWagonAndCounts()
    {
        const State next = *move(yardOf("3,2:1,4,2,5,3"), arrival, siding(2));
        QCOMPARE(next.arrival, (Train{1, 4, 2, 5}));
        QCOMPARE(next.sidings[1].wagons, Train{3});
        QCOMPARE(next.count, 1);
        QCOMPARE(after(next, "A2 21").count, 3);
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("moveName");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("unknown source") << "3A" << "unknown-track";
        QTest::newRow("unknown target") << "A3" << "unknown-track";
        QTest::newRow("siding zero") << "A0" << "unknown-track";
        QTest::newRow("unknown before same") << "XX" << "unknown-track";
        QTest::newRow("unknown before empty") << "29" << "unknown-track";
        QTest::newRow("same") << "AA" << "same-track";
        QTest::newRow("same before empty") << "22" << "same-track";
        QTest::newRow("same before full") << "11" << "same-track";
        QTest::newRow("empty") << "DA" << "empty-track";
        QTest::newRow("empty before full") << "21" << "empty-track";
        QTest::newRow("empty before order") << "2D" << "empty-track";
        QTest::newRow("full") << "A1" << "siding-full";
        QTest::newRow("order") << "AD" << "out-of-order";
    }

    void refuses()
    {
        QFETCH(const QString, moveName);
        QFETCH(const QString, refusal);
        const Move tried = movesOf(moveName.toStdString()).front();
        const auto result = move(after(yardOf("1,2:1,2,3"), "A1"), tried.from, tried.to);
        QVERIFY(!result);
        QCOMPARE(std::string(nameOf(result.error())), refusal.toStdString());
    }

    void wagonsMayReturnToArrivalAndLeaveDeparture()
    {
        const State state = after(yardOf("1:3,2,1"), "AD AD D1 DA 1A");
        QCOMPARE(state.arrival, (Train{3, 1, 2}));
        QCOMPARE(dueWagon(state), 1);
    }

    void solvedOnlyWithEveryWagonOnDeparture()
    {
        QVERIFY(!isSolved(after(yardOf("1:1,2"), "A1 AD")));
        QVERIFY(isSolved(after(yardOf("1:1,2"), "A1 AD 1D")));
    }

    void noWagonIsLostOrDoubledAndEveryMoveReverses()
    {
        core::Random random(1);
        for (int round = 0; round < 100; ++round) {
            const int wagons = 1 + random.below(maxWagons);
            Train all(static_cast<std::size_t>(wagons));
            std::iota(all.begin(), all.end(), 1);
            State state = randomYard(random, wagons);
            for (int step = 1; step <= 60; ++step) {
                const auto legal = legalMoves(state);
                const auto [from, to] = legal[random.below(static_cast<int>(legal.size()))];
                const State next = *move(state, from, to);
                QCOMPARE(next.count, step);

                State back = *move(next, to, from);
                back.count = state.count;
                QVERIFY(back == state);

                Train found;
                for (const Track track : tracksOf(next)) {
                    const Train& train = wagonsOn(next, track);
                    QVERIFY(std::ssize(train) <= capacityOf(next, track));
                    found.insert(found.end(), train.begin(), train.end());
                }
                std::sort(found.begin(), found.end());
                QCOMPARE(found, all);
                QVERIFY(std::equal(next.departure.begin(), next.departure.end(), all.begin()));
                state = next;
            }
        }
    }

    void explainsAnUnsolvableYard()
    {
        QVERIFY(obstructionOf(yardOf("3,3:1,2,3,4,5,6,7,8,9")) == (Obstruction{1, 8, 6}));
        QVERIFY(obstructionOf(yardOf("1:2,3,4,1")) == (Obstruction{2, 2, 1}));
        QVERIFY(isSolvable(yardOf("4,4:1,2,3,4,5,6,7,8,9")));
    }
};

QTEST_APPLESS_MAIN(RulesTest)
#include "tst_rules.moc"
