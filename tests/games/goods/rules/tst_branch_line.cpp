#include "games/goods/job_names.h"
#include "games/goods/rules/branch_line.h"
#include "games/goods/tools/foresight.h"
#include "games/goods/tools/ideas.h"
#include "support/jobs.h"

#include <QTest>

#include <set>

using namespace goods;
using namespace goods::appraisal;
using namespace goods::line;
using support::jobOf;

class BranchLineTest : public QObject {
    Q_OBJECT

    static std::span<const Entry> jobsAt(int stop)
    {
        return jobs().subspan(firstOf(stop), jobsAtAStop);
    }

    static QString openAt(const Stars& stars, int stop)
    {
        QStringList open;
        for (int job = firstOf(stop); job < firstOf(stop + 1); ++job) {
            if (isOpen(stars, job) && stars.at(job) == 0) {
                open.append(QString::number(job - firstOf(stop) + 1));
            }
        }
        return open.join(' ');
    }

private slots:
    void everyParIsProvenAndEveryJobIsItsOwn()
    {
        QCOMPARE(jobs().size(), jobCount);
        std::set<std::string> names;
        for (int job = 0; job < jobCount; ++job) {
            const Entry& entry = jobs()[job];
            const char* id = entry.id.c_str();
            QCOMPARE(entry.id, std::to_string(1 + job / jobsAtAStop) + '-' +
                                   std::to_string(1 + job % jobsAtAStop));
            QCOMPARE(entry.name, jobNames.at(job));
            QVERIFY2(names.insert(entry.name).second, id);
            const Puzzle puzzle = puzzleOf(job);
            QVERIFY2(puzzle.solution.proven && puzzle.par() == entry.par, id);
            QVERIFY2(isDone(entry.job.yard,
                            *moveAll(entry.job.yard, entry.job.start, puzzle.solution.moves)),
                     id);
            QVERIFY2(stockOf(entry.job.start).size() <= 9 && (entry.optional || entry.par <= 18),
                     id);
            for (const Entry& earlier : jobs().first(job)) {
                QVERIFY2(!areAlike(earlier.job, entry.job), id);
            }
        }
        const Entry& last = jobs().back();
        QVERIFY(last.par == 17 && !last.optional &&
                last.job.yard == jobOf(support::hardestInglenook).yard);
        QVERIFY(std::ranges::any_of(jobsAt(2), [](const Entry& each) {
            return each.job.yard == jobOf("G2/3:ABC=ABC/2:XX/2:").yard;
        }));
    }

    void eachStopHasItsShapeAndItsIdea()
    {
        for (int stop = 1; stop <= lastStop; ++stop) {
            std::set<std::string> layouts;
            int withIdea = 0;
            for (const Entry& entry : jobsAt(stop)) {
                layouts.insert(layoutOf(entry.job));
                withIdea +=
                    stop == lastStop || matters(entry.job, static_cast<Idea>(stop - 1)) ? 1 : 0;
                // No rule comes before its stop.
                const std::string code = codeOf(entry.job);
                for (const auto& [brought, signs] :
                     {std::pair{2, "X"}, {3, "~"}, {4, "LM"}, {5, "TU"}, {6, "s"}, {7, "+"}}) {
                    QVERIFY2(stop >= brought || code.find_first_of(signs) == std::string::npos,
                             code.c_str());
                }
            }
            QVERIFY2(layouts.size() >= 6 && withIdea >= 9 && jobsAt(stop).front().par <= 6,
                     QByteArray::number(stop));
            QCOMPARE(std::ranges::count(jobsAt(stop), true, &Entry::optional), 3);
        }
    }

    void everyPairOfTheLaterIdeasMeets()
    {
        for (int first = 3; first < ideaCount; ++first) {
            for (int second = first + 1; second < ideaCount; ++second) {
                QVERIFY(std::ranges::any_of(jobsAt(second + 1), [&](const Entry& each) {
                    return matters(each.job, static_cast<Idea>(first)) &&
                           matters(each.job, static_cast<Idea>(second));
                }));
            }
        }
    }

    void jobsGetHarderAndNotJustLonger()
    {
        int firstsAtPar = 0;
        for (int stop = 1; stop <= lastStop; ++stop) {
            double before = 0;
            for (int place = 0; place < jobsAtAStop; ++place) {
                const Entry& entry = jobsAt(stop)[place];
                Foresight player(entry.job);
                firstsAtPar += place == 0 && player.chanceOfPar({}) > 0.999 ? 1 : 0;
                QVERIFY2(place < 4 || player.bestChance() < hopeless, entry.id.c_str());
                // The closing Inglenook stands last, after the optional jobs.
                const double luck = player.luckNeeded();
                QVERIFY2(luck > before - 1e-9 || &entry == &jobs().back(), entry.id.c_str());
                before = luck;
            }
        }
        QVERIFY(firstsAtPar > lastStop / 2);
    }

    void theAppraisalTellsJobsApart()
    {
        QVERIFY(areAlike(jobOf("G2/4:ALB~BA/2:T=L"), jobOf("G2/2:U=M/4:DMC~CD")));
        QVERIFY(areAlike(jobs()[4].job, jobs()[6].former.value_or(Job())));
        QVERIFY(!areAlike(jobOf("G2/3:AB=BA/2:"), jobOf("G2/3:AB=AB/2:")));
        QVERIFY(!areAlike(jobOf("G2/3:AL=LA/2:"), jobOf("G2/3:AT=TA/2:")));
        QVERIFY(matters(jobOf("G2/3:=LA/2:L/1:A"), Idea::Long) &&
                !matters(jobOf("G3/3:=LA/3:LA"), Idea::Long));
        QVERIFY(matters(jobOf("G2/1:=T/1:T/1:X"), Idea::Tankers) &&
                !matters(jobOf("G2/2:=TA/2:TA"), Idea::Tankers));
        QVERIFY(!matters(jobOf("G2/1:=A/1:A/1:B=B"), Idea::Deliveries) &&
                !matters(jobOf("G2+2/1:=A/1o:A"), Idea::RunRound));
        QCOMPARE(codeOf(distilled(jobOf("G2/2:=DC/2s1:DC/2:E/1:F=F"))), "G2/2:=A/2:A");
    }

    void aStuckPlayerCanGoRound()
    {
        Stars stars{};
        QCOMPARE(openAt(stars, 1) + '|' + openAt(stars, 2), "1 2 3|");
        for (const int job : {0, 2, 3, 4, 5}) {
            stars.at(job) = 1;
        }
        QCOMPARE(openAt(stars, 1) + '|' + openAt(stars, 2), "2 7 8|");
        QCOMPARE(nextAfter(stars, 5), 6);
        stars[6] = 1;
        QCOMPARE(openAt(stars, 1) + '|' + openAt(stars, 2), "2 8 9|1 2 3");
        QCOMPARE(nextAfter(stars, 6), firstOf(2));
        stars[7] = stars[8] = 3;
        QCOMPARE(openAt(stars, 1), "2 10 11");
        QVERIFY(nextAfter(stars, 8) == 1 && !isFinished(stars, 1));
        stars[1] = 2;
        QVERIFY(isFinished(stars, 1) && nextAfter(stars, 1) == firstOf(2));
    }

    void anyWayAlongTheLineEndsWithoutAnOptionalJob()
    {
        core::Random random(16);
        for (int round = 0; round < 20; ++round) {
            Stars stars{};
            int played = 0;
            for (; !isLineFinished(stars); ++played) {
                std::vector<int> open;
                for (int job = 0; job < jobCount; ++job) {
                    if (isOpen(stars, job) && stars.at(job) == 0 && !jobs()[job].optional) {
                        open.push_back(job);
                    }
                }
                QVERIFY(!open.empty());
                const int job = open[random.below(static_cast<int>(open.size()))];
                stars.at(job) = 1;
                QCOMPARE(nextAfter(stars, job).has_value(), !isLineFinished(stars));
            }
            QCOMPARE(played, 72);
        }
    }
};

QTEST_APPLESS_MAIN(BranchLineTest)
#include "tst_branch_line.moc"
