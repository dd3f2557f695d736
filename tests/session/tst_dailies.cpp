#include "support/fixed_puzzles.h"
#include "text/language.h"

using namespace support;

// What the clock does to both games' daily puzzles.
class DailiesTest : public QObject {
    Q_OBJECT

    static FixedPuzzles row()
    {
        QFETCH_GLOBAL(const bool, isGoods);
        return isGoods ? dailyJobs() : dailyYards();
    }

    static QDate friday() { return {2026, 12, 25}; }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isGoods");
        QTest::newRow("yard") << false;
        QTest::newRow("goods") << true;
    }

    void midnightSpoilsNoGameButALongPauseDoes_data()
    {
        QTest::addColumn<int>("begunDaysAgo");
        QTest::addColumn<QTime>("finished");
        QTest::addColumn<int>("streak");
        QTest::newRow("just after midnight") << 0 << QTime(0, 2) << 1;
        QTest::newRow("in the morning") << 0 << QTime(9, 50) << 0;
        QTest::newRow("not begun on its day") << 2 << QTime(0, 2) << 0;
    }

    void midnightSpoilsNoGameButALongPauseDoes()
    {
        QFETCH(const int, begunDaysAgo);
        QFETCH(const QTime, finished);
        for (const bool relaunches : {false, true}) {
            const QTemporaryDir home;
            const Clock clock(friday(), {23, 59});
            core::Random random(1);
            auto house = std::make_unique<Household>(home);
            row().open(*house, begunDaysAgo);
            row().move(*house, random);
            Clock::set(friday().addDays(1), finished);
            if (relaunches) {
                house.reset();
                house = std::make_unique<Household>(home);
            }
            row().open(*house, 0);
            row().open(*house, 1);
            row().modelIn(*house).restart();
            row().win(*house);
            QTEST(row().modelIn(*house).daily()->streak(), "streak");
        }
    }

    void aFinishedDayCountsDownAndThenOffersTheNext()
    {
        const QTemporaryDir home;
        const Clock clock(friday(), {18, 45});
        {
            const Household house(home);
            row().open(house, 0);
            row().win(house);
            const GameModel& game = row().modelIn(house);
            QVERIFY(game.status().outcome.contains("Tomorrow: "));
            QCOMPARE(game.status().countdown, "It opens in 5 h 15 min");
            QCOMPARE(game.ledger().total(), 3);
            QCOMPARE(game.best(), game.par());
        }
        Clock::set(friday().addDays(1), {8, 0});
        const Household house(home);
        GameModel& game = row().modelIn(house);
        game.enter();
        QVERIFY(game.status().outcome.contains("Today: ") &&
                !game.status().outcome.contains("Tomorrow"));
        QCOMPARE(game.status().nextText + game.status().countdown, "Today's puzzle");
        game.proceed();
        house.wait();
        QCOMPARE(game.status().figures[0].value, "26 Dec");
    }

    void theWeekBeginsByTheRegionInEveryLanguage()
    {
        const QTemporaryDir home;
        const Household house(home);
        DailyCalendar& days = *row().modelIn(house).daily();
        for (const char* language : {"en_US", "de", "ar"}) {
            QLocale::setDefault(QLocale(language));
            days.reset();
            const QDate first = calendar::dateOf(
                days.cells()->index(0).data(days.cells()->roleNames().key("day")).toInt());
            QLocale::setDefault(QLocale::system());
            QCOMPARE(first.dayOfWeek(), QLocale::system().firstDayOfWeek());
        }
    }

private:
    Language m_english;
};

QTEST_GUILESS_MAIN(DailiesTest)
#include "tst_dailies.moc"
