#include "games/goods/goods_words.h"
#include "games/goods/rules/gestures.h"
#include "games/goods/rules/inglenook.h"
#include "support/jobs.h"
#include "text/language.h"

#include <QTest>

#include <set>

using namespace goods;
using namespace support;

class GoodsRulesTest : public QObject {
    Q_OBJECT

    static QString pictureOf(const State& state)
    {
        std::string text;
        for (const Train& train : state.tracks) {
            text += train + '/';
        }
        return QString::fromStdString(text + state.held + (state.end == End::Far ? " far" : ""));
    }

private slots:
    void moves_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* name, const char* code, const char* moves,
                            const char* outcome) {
            QTest::newRow(name) << code << moves << outcome;
        };
        row("a cut keeps its order", "G3/3:ABC/3:", "1+2 2-2", "A/BC/");
        row("the engine's neighbour is last", "G3/3:ABC/3:D", "2+1 1+2", "A//BCD");
        row("the furthest wagon is left first", "G3/3:ABC/3:", "1+3 2-1", "/A/BC");
        row("reaching into a full track", "G2/2:AB/1:C", "2+1 1+1", "A//BC");
        row("a loop from the far end", "G2+2/3o:ABC/2f:", "R 1+2 2-2", "C/BA/ far");
        row("leaving in a loop from the far end", "G2+2/3o:A/2f:BC", "R 2+2 1-2", "CBA// far");
        row("a tanker behind a barrier", "G2/1:T/1:A", "2+1 1+1", "//TA");
        row("a shed that wagons fill", "G2/3s2:A/1:B", "2+1 1+1", "//AB");
        row("a long wagon fills a shed", "G2/2s2:L/2:", "1+1 2-1", "/L/");
        row("no such track", "G2/2:A", "2+1", "unknown-track");
        row("track 0", "G2+1/2:A", "0+1", "unknown-track");
        row("a far siding", "G2+2/2f:T", "1+2", "wrong-end");
        row("a near siding from afar", "G2+2/2:A", "R 1+1", "wrong-end");
        row("too few to take", "G1/2:T", "1+2", "too-few-wagons");
        row("too few to leave", "G2/2:AB", "1+1 1-2", "too-few-wagons");
        row("a tanker", "G1/3s3:AT", "1+2", "tanker-by-engine");
        row("a shed", "G1/3s3:AB", "1+2", "shed");
        row("leaving in a shed", "G1/2s2:/1:A", "2+1 1-1", "shed");
        row("a full track", "G2/1:A/1:B", "2+1 1-1", "track-full");
        row("a long wagon in one place", "G2/2:A/2:L", "2+1 1-1", "track-full");
        row("a full headshunt", "G2/3:AL", "1+2", "headshunt-full");
        row("the far headshunt's own length", "G3+1/2o:AB", "R 1+2", "headshunt-full");
        row("no far end", "G2/2:A", "1+1 R", "no-far-end");
        row("not alone", "G2+2/2:A", "1+1 R", "not-alone");
    }

    void moves()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, moves);
        QFETCH(const QString, outcome);
        const Job job = jobOf(code.toStdString());
        const auto end = moveAll(job.yard, job.start, goodsMoves(moves.toStdString()));
        QCOMPARE(end ? pictureOf(*end) : QString::fromLatin1(nameOf(end.error()).data()), outcome);
    }

    void ordersAreExact()
    {
        const auto done = [](const char* code) {
            return isDone(jobOf(code).yard, jobOf(code).start);
        };
        QVERIFY(done("G1/3:AB=AB/1:X") && done("G1/3:BAB~BBA") && done("G1/1:=/1:A") &&
                done("G1/1:~/1:A"));
        QVERIFY(!done("G1/3:BA=AB") && !done("G1/3:ABX=AB") && !done("G1/3:A=AB/1:B") &&
                !done("G1/3:AA~AB/1:B") && !done("G1/1:A="));
        const Job spare = jobOf("G1/2:AX=A");
        QVERIFY(isDone(spare.yard, after(spare, "1+1")));
        QCOMPARE(settledOn(jobOf("G1/4:AXCB=ABC").yard.tracks[0], "AXC"), 1);
        QCOMPARE(settledOn(jobOf("G1/4:AXCB~ABC").yard.tracks[0], "CAXB"), 2);
    }

    void everyMoveCanBeTakenBackAndPointedAt()
    {
        core::Random random(3);
        int checked = 0;
        for (int round = 0; round < 300; ++round) {
            const Job job = randomJob(random, 3 + round % 10);
            QVERIFY(jobOf(codeOf(job)) == job);
            const State state = wander(random, job.yard, job.start, round % 20);
            for (const Move each : legalMoves(job.yard, state)) {
                const auto back = moveAll(job.yard, state, std::array{each, reverseOf(each)});
                QVERIFY(back);
                QCOMPARE(pictureOf(*back), pictureOf(state));
                QVERIFY(each.runsRound() ||
                        moveAt(job.yard, state, each.track, bayOf(job.yard, state, each)) == each);
                ++checked;
            }
        }
        QVERIFY(checked > 600);
    }

    void aTapOrADragIsReadAsMoves()
    {
        const Job job = jobOf("G3+3/5:ALB/4o:CD/3:");
        const auto tapped = [&](const char* before, int track, int bay) {
            return nameOf(moveAt(job.yard, after(job, before), track, bay));
        };
        QCOMPARE(tapped("", 1, 1), "1+2");
        QCOMPARE(tapped("", 1, 2), "1+2");
        QCOMPARE(tapped("R", 2, 0), "2+1");
        QCOMPARE(tapped("1+2", 3, 0), "3-1");
        QCOMPARE(tapped("1+2", 3, 1), "3-1");
        QCOMPARE(tapped("1+2", 3, 2), "3-2");
        QCOMPARE(tapped("1+1", 3, 2), "3-1");
        QCOMPARE(nameOf(carrying(job.yard, job.start, 2, 0, 3)), "2+2 3-2");
        QCOMPARE(nameOf(leaving(after(job, "1+2"), 0, 3)), "3-2");
        QCOMPARE(nameOf(leaving(after(job, "1+2"), 2, 3)), "3-1");
    }

    void aCodeIsReadAsPeopleWriteIt()
    {
        const Job clean = jobOf(everyRule);
        for (const char* typed :
             {"g3+2/4:=abt/2O:l/3F:cat=lc/2S2:bd~d",
              " G 3 + 2 / 4: = A,B,T / 2o: L / 3f: C A T = L C / 2s2: B;D ~ D.",
              "\uFEFF# the harbour\r\n\r\n“G3+2/4:=ABT/2o:L/3f:CAT=LC/2s2:BD~D”\r\n",
              "Ｇ３＋２／４：＝ＡＢＴ／２ｏ：Ｌ／３ｆ：ＣＡＴ＝ＬＣ／２ｓ２：ＢＤ〜Ｄ",
              "G٣+٢/٤:=ABT/٢o:L/٣f:CAT=LC/٢s٢:BD~D/"}) {
            QVERIFY2(readCode(typed) && *readCode(typed) == clean, typed);
        }
        QCOMPARE(codeOf(clean), everyRule);
        QCOMPARE(nameOf(goodsMoves("[“1+2”, 3 − 1;r]")), "1+2 3-1 R");
        for (const char* bad : {"1", "1+", "+2", "1+0", "A1", "1*2"}) {
            QVERIFY2(!readMoves(bad), bad);
        }
    }

    void aBadCodeGetsItsCause_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("# nothing") << "There is no code";
        QTest::newRow("G1/1:A\nG1/1:B") << "several lines";
        QTest::newRow("3,2:1,2") << "begins with G";
        QTest::newRow("G3") << "no tracks";
        QTest::newRow("G6/1:A") << "1 to 5 places, not \"6\"";
        QTest::newRow("G2+0/1:A") << "not \"2+0\"";
        QTest::newRow("G1/1:A/1:/1:/1:/1:/1:/1:") << "too many tracks: 7";
        QTest::newRow("G1/1:A/2") << "Track 2 lacks the colon";
        QTest::newRow("G1/10:A") << "1 to 9 places, not \"10\"";
        QTest::newRow("G1/2x:A") << "has \"X\" where only f, o";
        QTest::newRow("G1/2s:A") << "has \"S\" where only f, o";
        QTest::newRow("G1/2:A%2") << "has \"%2\", but wagons are the letters";
        QTest::newRow("G1/2:A=A=A") << "has \"=A\"";
        QTest::newRow("G1/2o:A") << "no far headshunt";
        QTest::newRow("G1+1/2fs1:A") << "only a near siding";
        QTest::newRow("G1/2s3:A") << "covers 3, and the track has 2";
        QTest::newRow("G1/2:AL") << "they need 3, and it has 2";
        QTest::newRow("G1/1:=L/2:L") << "its order: that needs 2, and it has 1";
        QTest::newRow("G1/2:=") << "no wagons";
        QTest::newRow("G1/9:AAAAAAA/9:BBBBBB") << "13 wagons, and the limit is 12";
        QTest::newRow("G1/2:AB=A/2:~A") << "want 2 of wagon A, and the yard has 1";
    }

    void aBadCodeGetsItsCause()
    {
        QFETCH(const QString, words);
        const Language english;
        const auto job = readCode(QTest::currentDataTag());
        QVERIFY(!job);
        QVERIFY2(GoodsWords::error(job.error()).contains(words),
                 qPrintable(GoodsWords::error(job.error())));
    }

    void aSolutionIsPutIntoWords()
    {
        QCOMPARE(GoodsWords::steps(jobOf("G2+2/3o:ABC/2f:"), goodsMoves("R 1+2 2-1")),
                 "1. Run round to the other end\n2. Fetch A B from track 1\n3. Leave B on track 2");
    }

    void everyDealIsInglenookAndInItsGrade()
    {
        std::set<std::string> codes;
        for (std::uint64_t seed = 0; seed < 24; ++seed) {
            const int level = 1 + static_cast<int>(seed % 2);
            const int grade = 1 + static_cast<int>(seed / 2 % 3);
            const Puzzle puzzle = deal(seed, level, grade);
            QVERIFY(puzzle.job.yard ==
                    jobOf(level == 1 ? "G2/3:ABC=ABC/2:XX/2:" : hardestInglenook).yard);
            QCOMPARE(stockOf(puzzle.job.start), level == 1 ? "ABCXX" : "ABCDEXXX");
            QVERIFY(!faultOf(puzzle.job) && puzzle.solution.proven);
            QVERIFY(puzzle.par() >= parsOf(level, grade).least &&
                    gradeOf(level, puzzle.par()) == grade);
            QVERIFY(isDone(puzzle.job.yard,
                           *moveAll(puzzle.job.yard, puzzle.job.start, puzzle.solution.moves)));
            codes.insert(codeOf(puzzle.job));
        }
        QVERIFY(codes.size() > 20);
    }
};

QTEST_GUILESS_MAIN(GoodsRulesTest)
#include "tst_goods_rules.moc"
