#include "games/goods/rules/edits.h"
#include "games/goods/rules/next_job.h"
#include "support/jobs.h"

#include <QTest>

using namespace goods;
using namespace support;
using edits::Spot;

class GoodsLayoutsTest : public QObject {
    Q_OBJECT

    // From any position, and with a train that some position has made up.
    static Job randomTrainJob(core::Random& random)
    {
        Job job = randomJob(random, 3 + random.below(3));
        job.start = wander(random, job.yard, job.start, 10);
        job.start.count = 0;
        const State end = wander(random, job.yard, job.start, 40);
        const int track = random.below(static_cast<int>(job.yard.tracks.size()) + 1);
        job.yard.train = {coupledAt(job.yard, end, track), random.below(2) * track};
        job.yard.train.track *= job.yard.train.wanted.empty() ? 0 : 1;
        for (int i = 0; i < std::ssize(job.yard.tracks); ++i) {
            Track& each = job.yard.tracks[i];
            each.order =
                i + 1 == job.yard.train.track || random.below(3) > 0 ? Order::None : each.order;
            each.wanted = each.order == Order::None ? "" : end.tracks[i];
        }
        if (random.below(4) == 0) {
            std::ranges::reverse(job.yard.train.wanted);
        }
        return job;
    }

private slots:
    void trainsFromAnyPositionAgreeWithAPlainSearch()
    {
        core::Random random(27);
        int trains = 0;
        for (int round = 0; round < 600; ++round) {
            const Job job = randomTrainJob(random);
            if (faultOf(job)) {
                continue;
            }
            const std::string code = codeOf(job);
            QVERIFY2(jobOf(code) == job && jobOf(shareCodeOf(job)) == job, code.c_str());
            const Solution found = solve(job.yard, job.start);
            const auto par = found.proven ? std::optional<int>(found.moves.size()) : std::nullopt;
            QVERIFY2(par == fewestMoves(job.yard, job.start), code.c_str());
            trains += !job.yard.train.wanted.empty() && par > 0 ? 1 : 0;
        }
        QVERIFY(trains > 100);
    }

    void aBadTrainOrStartIsRefusedWithItsCause()
    {
        using enum CodeError::Cause;
        for (const auto& [code, cause] : {std::pair{"G2:A+2:B/2:=AB", TwoEngines},
                                          {"G1:AB/2:=AB", EngineOverfull},
                                          {"G2:AT/2:=TA", TankerByEngine},
                                          {"G2/2:A+A/2:B+B", TwoTrains},
                                          {"G2/2:A+A/2:B/+B", TwoTrains},
                                          {"G2/2:AB+A=B", TwoTrains},
                                          {"G2/2:AB+", EmptyTrain},
                                          {"G2/2:AB/+A?", NotAWagon},
                                          {"G2/2:AB/+ABC", ShortOfStock},
                                          {"G2/2:AB+AB/2:=A", ShortOfStock},
                                          {"G2/+AB", NoTracks}}) {
            const auto job = readCode(code);
            QVERIFY2(!job && job.error().cause == cause, code);
        }
        QCOMPARE(codeOf(jobOf("g3: dx / 5: xxe / 3: abc / + abcde.")), "G3:DX/5:XXE/3:ABC/+ABCDE");
    }

    void aShareCodeKeepsItsNameAndChecksIt()
    {
        const Job job = jobOf("G2/3:ABC+DCBA/2:DE/2:");
        const std::string code = shareCodeOf(job, "Salzhof <b>%2 🚂");
        QVERIFY(jobOf(code) == job);
        QCOMPARE(nameInCode(code), "Salzhof <b>%2 🚂");
        QCOMPARE(nameInCode(shareCodeOf(job)), "");
        QVERIFY(!readCode(code.substr(0, code.size() - 5)));
        QVERIFY(jobOf(shareCodeOf(job, std::string(500, 'a'))) == job);
    }

    void eachNextJobGoesOnFromTheLast()
    {
        for (const char* code : {"G2/3:ABC=ABC/2:XX/2:", "G3/5:EDCBA/3:HGF/3:/+GCBAE",
                                 "G2/3:ABC+DCBA/2:DE/2:", "G3/3:AB=BA/3:CD~CD/2:E=", everyRule}) {
            core::Random random(1);
            Job last = jobOf(code);
            const std::vector<Puzzle> chain = chainFrom(last, 5, 0, random);
            QCOMPARE(chain.size(), 5);
            for (const Puzzle& each : chain) {
                const auto& [yard, start] = each.job;
                QVERIFY(start == last.start && yard != last.yard && !isDone(yard, start) &&
                        !faultOf(each.job));
                QCOMPARE(yard.train.wanted.size(), last.yard.train.wanted.size());
                for (std::size_t i = 0; i < yard.tracks.size(); ++i) {
                    Track track = yard.tracks[i];
                    QCOMPARE(std::exchange(track.wanted, last.yard.tracks[i].wanted).size(),
                             last.yard.tracks[i].wanted.size());
                    QVERIFY(track == last.yard.tracks[i]);
                }
                QCOMPARE(each.par(), std::ssize(solve(yard, start).moves));
                last = finished(each);
                QVERIFY(isDone(yard, last.start));
            }
        }
        core::Random random(1);
        QVERIFY(!nextJob(jobOf("G2/2:AB~AB/2:"), 0, random) &&
                !nextJob(jobOf("G2/2:AB/2:"), 1, random));
    }

    void gradesRiseAndALargeYardStillGetsAPar()
    {
        std::array<int, 4> moves{};
        for (int seed = 0; seed < 3; ++seed) {
            for (const int grade : {1, 2, 3}) {
                core::Random random(seed);
                moves.at(grade) +=
                    nextJob(jobOf("G2/3:ABC=ABC/2:DE/2:"), grade, random).value_or(Puzzle()).par();
            }
        }
        QVERIFY(moves[1] > 0 && moves[1] < moves[2] && moves[2] < moves[3]);
        core::Random random(1);
        const auto large = nextJob(jobOf("G5/9:AHBIEKCDF=GKDBIFJHE/5:GJN/5:"), 2, random, {50'000});
        QVERIFY(large && large->solution.proven);
    }

    void aHandNeverLosesAWagonOrOverfillsATrack()
    {
        core::Random random(3);
        for (int round = 0; round < 300; ++round) {
            const Job job = randomJob(random, 6);
            const auto anySpot = [&] {
                return Spot{random.below(static_cast<int>(job.yard.tracks.size()) + 1),
                            random.below(3)};
            };
            const Spot from = anySpot();
            if (faultOf(job) || from.index >= std::ssize(edits::wagonsOn(job.start, from.track))) {
                continue;
            }
            const State moved =
                edits::movingWagon(job.yard, job.start, from, anySpot()).value_or(job.start);
            QVERIFY(stockOf(moved) == stockOf(job.start) && !faultOf({job.yard, moved}));
            const Job fewer = edits::removingWagon(job, from);
            QVERIFY(stockOf(fewer.start).empty() || !faultOf(fewer));
            const Job narrower = edits::removingTrack(job, from.track).value_or(job);
            QVERIFY(stockOf(narrower.start) == stockOf(job.start) && !faultOf(narrower));
            QVERIFY(!faultOf(edits::toldApart(job)));
        }
        QCOMPARE(codeOf(edits::toldApart(jobOf("G2/3:XAX=AAX/2:A"))), "G2/3:BCD=CAB/2:A");
    }
};

QTEST_APPLESS_MAIN(GoodsLayoutsTest)
#include "tst_goods_layouts.moc"
