#include "games/goods/goods_game.h"
#include "games/goods/rules/inglenook.h"
#include "session/game_info.h"
#include "support/help.h"
#include "support/jobs.h"
#include "support/puzzle_rig.h"
#include "text/language.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace support;

namespace {

using Rig = PuzzleRig<GoodsGame>;
constexpr int patience = 120'000;

void settle(GoodsGame& game)
{
    QTRY_VERIFY_WITH_TIMEOUT(game.status().waitingFor.isEmpty() && !game.review()->isThinking() &&
                                 !game.editor()->isChecking(),
                             patience);
}

void open(GoodsGame& game, const QString& code)
{
    QCOMPARE(game.openText(code), "");
    settle(game);
}

void play(GoodsGame& game, const std::vector<goods::Move>& moves)
{
    for (const goods::Move move : moves) {
        QVERIFY(game.yard()->play({move}));
    }
}

QString lettersOn(GoodsGame& game, const QString& name)
{
    const LaneModel* lane = game.yard()->lane(name);
    QString letters;
    for (int row = 0; row < lane->rowCount(); ++row) {
        letters += lane->data(lane->index(row), GoodsLane::letterRole).toString();
    }
    return letters;
}

} // namespace

class GoodsGameTest : public QObject {
    Q_OBJECT

    Language m_english;

private slots:
    void eachTrackAndHeadshuntIsAListModel()
    {
        Rig rig;
        GoodsModel& yard = *rig.model.yard();
        for (const QVariant& lane : yard.lanes()) {
            new QAbstractItemModelTester(lane.value<GoodsLane*>(), &yard);
        }
        open(rig.model, everyRule);
        const QSignalSpy untouched(yard.lane("3"), &QAbstractItemModel::rowsRemoved);
        QVERIFY(yard.act("4", 0, ""));
        QCOMPARE(lettersOn(rig.model, "4") + '|' + lettersOn(rig.model, "N"), "|DB");
        QVERIFY(yard.act("1", 0, ""));
        QCOMPARE(lettersOn(rig.model, "1") + '|' + lettersOn(rig.model, "N"), "B|D");
        QVERIFY(untouched.isEmpty());
        QCOMPARE(yard.lane("1")->description(),
                 "It holds B\n3 places free\nIt needs A\u00A0B\u00A0T, in this sequence");
        open(rig.model, "G2/3:XA=ABC/2:CB/2:X");
        QCOMPARE(lettersOn(rig.model, "1") + '|' + lettersOn(rig.model, "4"), "XA|");
    }

    void aDragIsBothMovesOrNeitherAndOneUndo()
    {
        Rig rig;
        GoodsModel& yard = *rig.model.yard();
        open(rig.model, "G2/3:XA=ABC/2:CB/2:X");
        QVERIFY(!yard.act("2", 0, "3"));
        QCOMPARE(yard.state().count, 0);
        QCOMPARE(rig.model.status().refusal, "Track 3 has only 2 places");
        QVERIFY(yard.act("2", 1, "3"));
        QCOMPARE(lettersOn(rig.model, "3") + QString::number(yard.state().count), "XB2");
        rig.model.undo(false);
        QCOMPARE(yard.state().count, 0);

        open(rig.model, "G2/2:AX=A/1:");
        QVERIFY(yard.act("1", 1, "2"));
        QCOMPARE(yard.state().count, 1);
        QCOMPARE(rig.model.status().stars, 3);
    }

    void aTapOnACoupledWagonChoosesTheCut()
    {
        Rig rig;
        GoodsModel& yard = *rig.model.yard();
        open(rig.model, "G3/3:ABC=CBA/2:/1:");
        play(rig.model, goodsMoves("1+3"));
        const auto marked = [&] {
            QString lanes;
            for (const QVariant& target : yard.targets()) {
                lanes += target.value<QObject*>()->property("lane").toString();
            }
            return lanes;
        };
        QVERIFY(yard.act("N", 1, ""));
        QCOMPARE(marked() + rig.model.status().message,
                 "12Tap a marked track to leave A\u00A0B there");
        QVERIFY(!yard.act("N", 1, "") && marked().isEmpty());
        QVERIFY(yard.act("N", 0, "") && rig.model.back() && marked().isEmpty());
        QVERIFY(yard.act("N", 1, "") && !yard.act("3", 0, "") && marked().isEmpty());
        QVERIFY(yard.act("N", 1, "") && yard.act("2", 0, ""));
        QCOMPARE(lettersOn(rig.model, "2") + '|' + lettersOn(rig.model, "N"), "AB|C");
    }

    void uncouplingIsShownAtTheMoveThatNeedsItAndOnlyOnce()
    {
        Rig rig;
        GoodsGame& game = rig.model;
        for (const bool isNew : {true, false}) {
            game.line()->open(1);
            int shown = 0;
            for (const goods::Move move : std::vector(game.yard()->puzzle().solution.moves)) {
                const bool parts =
                    move.taken < 0 && -move.taken < std::ssize(game.yard()->state().held);
                QCOMPARE(game.status().message.contains("uncouple"), isNew && parts);
                if (const Marking mark = *game.advised(); isNew && parts) {
                    QVERIFY(game.yard()->act(mark.tapLane, mark.tapBay, "") &&
                            game.yard()->act(QString::number(move.track), 0, ""));
                    ++shown;
                } else {
                    play(game, {move});
                }
            }
            QVERIFY(game.status().stars == 3 && (shown > 0) == isNew);
        }
    }

    void eachSignIsShownInTheFirstJobThatHasIt()
    {
        Rig rig;
        GoodsGame& game = rig.model;
        rig.settings.setAllOpen(true);
        QMap<QString, QStringList> jobsByTip;
        for (int job = 0; job < goods::line::jobCount; ++job) {
            game.line()->open(job);
            for (const goods::Move move : std::vector(game.yard()->puzzle().solution.moves)) {
                if (job > 0 && game.advised()->lane != "") {
                    jobsByTip[game.status().message].append(goods::line::jobs()[job].id.c_str());
                }
                play(game, {move});
            }
        }
        QCOMPARE(jobsByTip.size(), static_cast<int>(goods::Sign::Kind::KeepFree) + 1);
        for (const auto& [tip, jobs] : jobsByTip.asKeyValueRange()) {
            QVERIFY2(jobs.first() == jobs.last() &&
                         (jobs.first() == "1-5") == tip.contains("red ring"),
                     qPrintable(tip));
        }
    }

    void aJobThatWasReplacedCanBeFinished()
    {
        const QTemporaryDir home;
        const goods::Job former = goods::line::jobs()[6].former.value_or(goods::Job());
        const std::vector<goods::Move> way = goods::solve(former.yard, former.start).moves;
        {
            Rig rig(home.path());
            rig.model.yard()->session().begin(
                goods_saves::lineName,
                goods::opening({.job = former, .solution = {way, true}, .lineJob = 6}));
            play(rig.model, {way.front()});
            rig.model.line()->open(0);
        }
        Rig rig(home.path());
        rig.settings.setAllOpen(true);
        rig.model.line()->open(6);
        play(rig.model, {way.begin() + 1, way.end()});
        QCOMPARE(rig.model.line()->starsOf(6), 3);
        rig.model.line()->open(6);
        QVERIFY(rig.model.yard()->puzzle().job == goods::line::jobs()[6].job);
    }

    void aRefusalMarksItsCause_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("lane");
        QTest::addColumn<int>("bay");
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("words");
        QTest::newRow("wrong end") << "" << "3" << 2 << "0 0" << "Run round first";
        QTest::newRow("nothing to leave") << "" << "1" << 0 << "N 3" << "no wagons to leave";
        QTest::newRow("tanker") << "R" << "3" << 1 << " 0" << "A tanker must not";
        QTest::newRow("shed") << "4+2 1-1" << "4" << 0 << "4 2" << "its 2 places";
        QTest::newRow("headshunt") << "4+2" << "2" << 0 << "N 3" << "headshunt has only 3";
        QTest::newRow("not alone") << "4+1" << "0" << 0 << "N 3" << "runs round alone";
    }

    void aRefusalMarksItsCause()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, lane);
        QFETCH(const int, bay);
        QFETCH(const QString, words);
        Rig rig;
        GoodsModel& yard = *rig.model.yard();
        open(rig.model, everyRule);
        for (const goods::Move move : goodsMoves(before.toStdString())) {
            yard.play({move});
        }
        const QSignalSpy sounds(&rig.model, &GameModel::sounded);
        QVERIFY(!yard.act(lane, bay, ""));
        QVERIFY2(rig.model.status().refusal.contains(words),
                 qPrintable(rig.model.status().refusal));
        QVERIFY(yard.aimed()->refused && sounds.size() == 1);
        QTEST(yard.aimed()->lane + ' ' + QString::number(yard.aimed()->bays), "marked");
    }

    void hintsLeadHomeFromAnywhere()
    {
        Rig rig;
        GoodsGame& game = rig.model;
        open(game, everyRule);
        play(game, goodsMoves("4+1 1-1 R"));
        const int fewest = fewestMoves(game.yard()->yard(), game.yard()->state()).value_or(0);
        for (int made = 0; made < fewest; ++made) {
            game.askHint();
            settle(game);
            game.askHint();
            const Marking mark = *game.advised();
            QVERIFY(game.yard()->act(mark.tapLane.isEmpty() ? mark.lane : mark.tapLane, mark.tapBay,
                                     ""));
        }
        QCOMPARE(game.status().stars, 1);
    }

    void theReviewNamesTheBetterMoveAndChangesNoResult()
    {
        Rig rig;
        GoodsGame& game = rig.model;
        MoveReview& review = *game.review();
        const QAbstractItemModelTester tester(&review);
        open(game, "G2/3:AXX=ABC/2:BC/2:");
        play(game, goodsMoves("1+1 3-1 1+1 3-1 2+2 1-2"));
        QCOMPARE(game.status().stars, 2);
        game.review()->showOwnMoves();
        settle(game);
        QCOMPARE(review.firstMistake(), 0);
        review.select(0);
        QCOMPARE(review.message(),
                 "Move 1 made the way 1 move longer\nBetter: Fetch X\u00A0X from track 1");
        play(game, goodsMoves("1+2 3-2 2+2 1-2"));
        QVERIFY(game.back());
        QCOMPARE(game.status().stars * 10 + game.yard()->state().count, 26);
    }

    void copyingTheSolutionIsHelp()
    {
        Rig rig;
        open(rig.model, "G2/3:AXX=ABC/2:BC/2:");
        QVERIFY(rig.model.takeSolution().startsWith(rig.model.shareCode() +
                                                    "\n1. Fetch X X from track 1\n2. Leave"));
        QVERIFY(helpedIn(rig.model.yard()->session().standing()));
    }

    void theEditorsSolutionIsHelpWhereverItsJobIsPlayed()
    {
        for (const bool isInPlay : {true, false}) {
            Rig rig;
            GoodsGame& game = rig.model;
            game.line()->open(2);
            game.editCurrent();
            QCOMPARE(game.editor()->name(), "Hay for the farm");
            game.line()->open(isInPlay ? 2 : 1);
            game.markDraftHelped();
            QCOMPARE(helpedIn(game.yard()->session().standing()), isInPlay);
            game.line()->open(2);
            play(game, game.yard()->puzzle().solution.moves);
            QCOMPARE(game.line()->starsOf(2), 1);
        }
    }

    void aSavedJobKeepsItsNameInTheEditor()
    {
        Rig rig;
        rig.model.editor()->saveAs("Quay");
        open(rig.model, rig.model.editor()->code());
        rig.model.editor()->open(everyRule, "");
        rig.model.editCurrent();
        QCOMPARE(rig.model.editor()->name(), "Quay");
    }

    void theBayNearestTheEngineLeavesAllOnEveryTrack()
    {
        const auto held = [](const char* code, const char* moves, int track, int bay) {
            Rig rig;
            open(rig.model, code);
            play(rig.model, goodsMoves(moves));
            rig.model.yard()->act(QString::number(track), bay, "");
            return rig.model.yard()->state().held.size();
        };
        const char* near = "G2+2/3:AB/3o:/3:/3f:=AB";
        const char* far = "G2+2/3f:AB/3o:/3f:/3:=AB";
        QCOMPARE((QList{held(near, "1+2", 3, 2), held(near, "1+2", 2, 2), held(far, "R 1+2", 3, 2),
                        held(far, "R 1+2", 2, 0)}),
                 QList<std::size_t>(4, 0));
        QCOMPARE((QList{held(near, "1+2", 3, 0), held(near, "1+2", 2, 0), held(far, "R 1+2", 3, 0),
                        held(far, "R 1+2", 2, 2)}),
                 QList<std::size_t>(4, 1));
    }

    void noTipAsksForARunRoundThatWouldBeRefused()
    {
        Rig rig;
        rig.settings.setAllOpen(true);
        rig.model.line()->open(goods::line::firstOf(7));
        for (const goods::Move move : std::vector(rig.model.yard()->puzzle().solution.moves)) {
            QCOMPARE(rig.model.status().message.contains("run round"),
                     rig.model.yard()->state().held.empty());
            rig.model.yard()->play({move});
        }
    }

    void recordsCountEachJobOnceByGrade()
    {
        const QTemporaryDir home;
        {
            Rig rig(home.path());
            GoodsGame& game = rig.model;
            for (const std::uint64_t seed : {1, 2, 1}) {
                game.library()->deal(seed, 2, 3);
                settle(game);
                if (seed == 2) {
                    game.takeSolution();
                }
                play(game, game.yard()->puzzle().solution.moves);
            }
            game.proceed();
            settle(game);
            QVERIFY(game.yard()->puzzle().level == 2 && game.yard()->puzzle().par() >= 14);
        }
        Rig rig(home.path());
        const GoodsLibrary& library = *rig.model.library();
        QCOMPARE(
            (QList{library.countOf(2, 3, 1), library.countOf(2, 3, 3), library.countOf(2, 2, 1),
                   StarLedger(rig.saves, goods_game::info().stars).total()}),
            (QList{2, 1, 0, 3}));
    }

    void aJobWithNoSolutionReplacesNothing()
    {
        Rig rig;
        QCOMPARE(rig.model.openText("G1/2:BA=AB"), "No way of shunting meets these orders");
        QVERIFY(rig.model.openText("G1/2:AB=AB").contains("nothing to do"));
        open(rig.model, "G3/8:NIKDFBCH=GKDEHNAC/3:EJG/2:A/2:/2:");
        QCOMPARE(rig.model.status().refusal, "No way of shunting meets these orders");
        QVERIFY(rig.model.yard()->puzzle().lineJob == 0 && rig.model.yard()->isPlaying());
    }

    void anyPlayComesBackFromItsSave()
    {
        core::Random random(6);
        for (int round = 0; round < 60; ++round) {
            goods::Game game(goods::opening({randomJob(random, 3 + round % 10)}));
            for (int made = 0; made < 12; ++made) {
                const goods::Position& now = game.current();
                const auto legal = goods::legalMoves(now.puzzle->job.yard, now.state);
                game.push(legal.empty()
                              ? goods::restarted(now)
                              : *goods::played(
                                    now, std::array{
                                             legal[random.below(static_cast<int>(legal.size()))]}));
            }
            game.undo();
            const goods::Game again = goods_saves::gameFrom(goods_saves::toJson(game))
                                          .value_or(goods::Game(goods::opening({})));
            QVERIFY(again.current().state == game.current().state &&
                    again.current().numbers == game.current().numbers);
            QCOMPARE(goods_saves::toJson(again), goods_saves::toJson(game));
        }
    }

    void aSaveThatBreaksTheRulesIsRefused()
    {
        const QJsonObject sound =
            goods_saves::toJson(goods::Game(goods::opening({jobOf("G1/2:AT=A/1:B")})));
        const auto reads = [&](const char* wagons, bool far = false) {
            QJsonObject json = sound;
            json["entries"] = QJsonArray{QJsonObject{
                {"puzzle", 0}, {"wagons", wagons}, {"moves", 2}, {"far", far}, {"step", "2+5"}}};
            const auto game = goods_saves::gameFrom(json);
            return game && game->current().step.empty();
        };
        QVERIFY(reads("ab//c"));
        QVERIFY(!reads("ab//c", true) && !reads("abc//") && !reads("a/c/b") && !reads("aa/c/") &&
                !reads("ab/c") && !reads("ab/z/") && !reads(""));
    }

    void theEditorJudgesEachChange()
    {
        const QTemporaryDir home;
        {
            Rig rig(home.path());
            GoodsEditor& editor = *rig.model.editor();
            const auto verdict = [&] {
                settle(rig.model);
                return editor.verdict();
            };
            editor.open("G2/3:AXX=ABC/2:BC/2:", "");
            QCOMPARE(verdict(), "It can be done in 4 moves, and no fewer");
            JobTools& tools = *rig.model.tools();
            tools.setPlaces(2);
            QVERIFY(tools.property("refusal").toString().contains("too few places") &&
                    tools.places() == 3);
            tools.choose("1", 2);
            tools.removeWagon();
            tools.choose("1", 1);
            tools.setSort(false, true);
            tools.choose("3", 0);
            tools.setOpens(2);
            QCOMPARE(editor.code(), "G2+2/3:AT=ABC/2:BC/2o:");
            tools.choose("2", 0);
            tools.setOpens(1);
            tools.setFarHeadshunt(0);
            QCOMPARE(verdict(), "Track 2 opens to the far end, but there is no far headshunt");
            QVERIFY(!editor.isSound() && editor.solution().isEmpty() &&
                    !editor.saveAs("Unsound").isEmpty());
            tools.setFarHeadshunt(1);
            QCOMPARE(editor.code(), "G2+1/3:AT=ABC/2f:BC/2o:");
            for (const char* track : {"3", "2"}) {
                tools.choose(track, 0);
                tools.setOpens(0);
            }
            tools.setFarHeadshunt(0);
            QCOMPARE(editor.code(), "G2/3:AT=ABC/2:BC/2:");
            tools.setNearHeadshunt(1);
            QCOMPARE(verdict(), "No way of shunting meets these orders");
            editor.undo();
            for (int round = 0; round < 10; ++round) {
                const QString before = editor.code();
                editor.shuffle();
                QVERIFY(verdict().startsWith("It can be done") && editor.code() != before);
            }
            QCOMPARE(editor.saveAs("  <b>🚂  yard "), "");
            tools.setOpens(2);
            tools.setFarHeadshunt(0);
        }
        Rig rig(home.path());
        GoodsEditor& editor = *rig.model.editor();
        QVERIFY(editor.code().contains("o:") && !editor.isSound());
        editor.undo();
        editor.undo();
        QCOMPARE(editor.shelf()->nameAt(0), "<b>🚂 yard");
        QCOMPARE(editor.shelf()->codeOf(editor.name()), editor.code());
    }

    void aCodeInAMessageEndsAtItsFirstSpace()
    {
        const auto found = goods_game::info().findCodes;
        const QString code = "G2/3:XA=ABC/2:CB/3:X";
        QCOMPARE(found("Try " + code + " A hard one"), {code});
        QCOMPARE(found(code + "\nok?"), {code});
        QCOMPARE(found("(" + code + "), or " + everyRule + "."), (QStringList{code, everyRule}));
        QCOMPARE(found(code + '\n' + everyRule), (QStringList{code, everyRule}));
        QCOMPARE(found("G2/3:XA=AB\nC/2:CB/3:\nX"), {code});
        QCOMPARE(found(code + "\nI give up"), (QStringList{code, code + 'I'}));
        QCOMPARE(found("The G7 met on 3/5"), QStringList());
    }

    void theFirstSavesOpenWhole()
    {
        const QTemporaryDir home;
        const QDir kept(TEST_DATA "/saves-goods-1");
        for (const QString& name : kept.entryList(QDir::Files)) {
            QVERIFY(QFile::copy(kept.filePath(name), home.filePath(name)));
        }
        Rig rig(home.path());
        const QSignalSpy trouble(&rig.saves, &SaveFolder::trouble);
        rig.model.library()->openOwnJob();
        QCOMPARE(rig.model.code(), everyRule);
        QCOMPARE(lettersOn(rig.model, "N"), "D");
        QVERIFY(helpedIn(rig.model.yard()->session().standing()));
        rig.model.library()->openInglenook();
        QCOMPARE(rig.model.status().stars + rig.model.ledger().total(), 9);
        QCOMPARE(rig.model.editor()->shelf()->nameAt(0), "Quay");
        rig.model.line()->resume();
        QCOMPARE(rig.model.line()->starsOf(0), 3);
        QCOMPARE(rig.model.line()->bestOf(0), 4);
        QCOMPARE(rig.model.line()->job(), 1);
        QCOMPARE(lettersOn(rig.model, "N"), "D");
        QVERIFY(trouble.isEmpty());
    }
};

QTEST_GUILESS_MAIN(GoodsGameTest)
#include "tst_goods_game.moc"
