#include "games/dig/dig_model.h"
#include "games/dig/dig_words.h"
#include "games/dig/rules/code.h"
#include "games/dig/rules/digs.h"
#include "support/digs.h"
#include "support/help.h"
#include "support/puzzle_rig.h"
#include "support/rounds.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

namespace {

using Rig = PuzzleRig<DigModel>;
using Stage = DigShow::Stage;

void drag(DigModel& model, dig::Slide slide)
{
    model.pick(dig::cellOn(model.state().board, slide, 0));
    model.carry(slide.isRow, slide.by);
    model.drop(0);
}

void win(DigModel& model)
{
    for (const dig::Slide slide : dig::search(model.state()).slides) {
        drag(model, slide);
    }
}

dig::Cells inSight(DigModel& model, const QByteArray& role = "kind")
{
    dig::Cells cells{};
    for (int cell = 0; cell < model.show()->blocks()->rowCount(); ++cell) {
        cells[cell] = model.show()->blocks()->value(cell, role).toInt();
    }
    return cells;
}

dig::Slide longestChain(const dig::State& state)
{
    const auto slides = dig::goodSlides(state.board);
    return *std::max_element(slides.begin(), slides.end(), [&](dig::Slide a, dig::Slide b) {
        return dig::slide(state, a)->waves.size() < dig::slide(state, b)->waves.size();
    });
}

} // namespace

class DigModelTest : public QObject {
    Q_OBJECT

private slots:
    void setsAreFusedAndLitBeforeRelease()
    {
        Rig rig;
        DigModel& model = rig.model;
        const QAbstractItemModelTester rows(model.show()->blocks());
        model.dealEndless(1);
        model.openText(dig::codeOf(stateOf("11231 34562 56745 72317 45674")).c_str());
        QCOMPARE(inSight(model, "joinsRight"), dig::Cells{1});
        QCOMPARE(inSight(model, "lit"), dig::Cells{});
        model.pick(4);
        model.carry(true, 1);
        QCOMPARE(model.carriedTo(), 0);
        QCOMPARE(inSight(model, "joinsRight"), (dig::Cells{1, 1}));
        QCOMPARE(inSight(model, "lit"), (dig::Cells{1, 1, 1}));
        QCOMPARE(model.standing().moves, 0);

        model.carry(true, -1);
        model.drop(0.25);
        QCOMPARE(model.show()->from(), -0.75);
        QCOMPARE(model.status().refusal, "That slide makes no set of three");
        QCOMPARE(inSight(model), model.position().puzzle->start.board.blocks);
        QCOMPARE(model.standing().moves, 0);
    }

    void eachWaveIsShownApartWithItsScore()
    {
        Rig rig;
        DigModel& model = rig.model;
        DigShow& show = *model.show();
        model.dealEndless(1);
        const dig::Slide slide = longestChain(model.state());
        const dig::Outcome outcome = *dig::slide(model.state(), slide);
        QVERIFY(outcome.waves.size() >= 3);
        drag(model, slide);
        QVERIFY(model.state() == outcome.state);
        QCOMPARE(show.stage(), Stage::Settle);

        int total = 0;
        for (const dig::Wave& wave : outcome.waves) {
            show.advance();
            QCOMPARE(show.stage(), Stage::Vanish);
            QCOMPARE(inSight(model), wave.before.blocks);
            QCOMPARE(show.waveScore(), wave.score);
            total += wave.score;
            QCOMPARE(show.score(), total);
            if (wave.falls != dig::Cells{}) {
                show.advance();
                QCOMPARE(inSight(model), wave.dropped.blocks);
            }
            show.advance();
            QCOMPARE(show.stage(), Stage::Refill);
            QCOMPARE(inSight(model), wave.refilled.blocks);
            QCOMPARE(inSight(model, "lit"), dig::Cells{});
        }
        show.advance();
        QCOMPARE(show.stage(), Stage::Rest);
        QVERIFY(
            model.status().message.startsWith(QString("Chain of %1: ").arg(outcome.waves.size())));
    }

    void inMidChainEachSquareIsNamedAsItWillSettle()
    {
        Rig rig;
        DigModel& model = rig.model;
        model.dealEndless(1);
        drag(model, longestChain(model.state()));
        const dig::Board settled = model.state().board;
        QVERIFY(inSight(model) != settled.blocks);
        for (support::Rounds rounds; model.show()->stage() != Stage::Rest;
             model.show()->advance(), ++rounds) {
            for (int cell = 0; cell < settled.cells(); ++cell) {
                QCOMPARE(model.show()->blocks()->value(cell, "title").toString(),
                         DigWords::block(settled.blocks[cell], cell, settled.side));
            }
        }
    }

    void inputAtAnyStageActsOnTheSettledBoard()
    {
        Rig rig;
        DigModel& model = rig.model;
        model.dealEndless(2);
        core::Random random(2);
        for (int made = 1; made <= 60; ++made) {
            const dig::Slide slide = longestChain(model.state());
            const dig::State expected = dig::slide(model.state(), slide)->state;
            const dig::Board board = model.state().board;
            model.tap(dig::cellOn(board, slide, 0));
            QCOMPARE(inSight(model), board.blocks);
            model.tap(dig::cellOn(board, slide, slide.by));
            QVERIFY(model.standing().moves == made && model.state() == expected);
            for (int stages = random.below(6); stages > 0; --stages) {
                model.show()->advance();
            }
        }
    }

    void undoCannotRerollAndKeepsTheBestScore()
    {
        Rig rig;
        DigModel& model = rig.model;
        model.dealEndless(3);
        const dig::Slide slide = longestChain(model.state());
        drag(model, slide);
        const dig::State after = model.state();
        model.undo();
        QCOMPARE(inSight(model), dig::endless(3).board.blocks);
        QCOMPARE(model.records()->bestScore(), after.score);
        drag(model, slide);
        QVERIFY(model.state() == after);
    }

    void aReshuffleIsAnnounced()
    {
        Rig rig;
        const auto [state, last] = slideIntoDeadEnd();
        rig.model.openText(dig::codeOf(state).c_str());
        drag(rig.model, last);
        for (support::Rounds rounds; rig.model.show()->stage() != Stage::Shuffle; ++rounds) {
            QVERIFY(rig.model.show()->stage() != Stage::Rest);
            rig.model.show()->advance();
        }
        rig.model.show()->advance();
        QVERIFY(rig.model.status().message.contains("shuffled"));
    }

    void hintsWinTheHardestDigForOneStar()
    {
        Rig rig;
        DigModel& model = rig.model;
        model.openDig(dig::lastDig);
        for (support::Rounds rounds; !model.isDecided(); ++rounds) {
            showAMove(model);
            QTRY_VERIFY_WITH_TIMEOUT(model.hintFrom() >= 0, 60'000);
            QVERIFY(model.status().message.startsWith("Slide the block on row"));
            const int to = model.hintTo();
            model.tap(model.hintFrom());
            model.tap(to);
        }
        QCOMPARE(model.starsOf(dig::lastDig), 1);
        QCOMPARE(model.status().nextText, "");
        model.show()->finish();
        QCOMPARE(model.status().nextText, "Levels");
    }

    void aHelpedEndlessGameSetsNoBestScore()
    {
        Rig rig;
        DigModel& model = rig.model;
        model.dealEndless(1);
        drag(model, dig::plainestSlide(model.state()));
        const int best = model.records()->bestScore();
        showAMove(model);
        QTRY_VERIFY_WITH_TIMEOUT(model.hintFrom() >= 0, 60'000);
        model.proceed();
        QVERIFY(best > 0 && model.score() > best);
        QCOMPARE(model.records()->bestScore(), best);
    }

    void aLateHintIsDropped()
    {
        Rig rig;
        DigModel& model = rig.model;
        model.openDig(5);
        model.askHint();
        drag(model, dig::plainestSlide(model.state()));
        Task::pool().waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(model.hintFrom() < 0 && !helpedIn(model.standing()) &&
                !model.status().message.startsWith("Looking"));
    }

    void aHeldLineShowsEveryWaveAndChangesNothing()
    {
        Rig rig;
        DigModel& model = rig.model;
        DigShow& show = *model.show();
        model.openSetLevel(dig::set::chainLesson);
        const dig::State start = model.state();
        const dig::Slide slide = model.position().puzzle->solution.front();
        const dig::Outcome outcome = *dig::slide(start, slide);
        const QSignalSpy heard(&model, &GameModel::sounded);
        model.pick(dig::cellOn(start.board, slide, 0));
        std::vector<dig::Cells> waves;
        for (support::Rounds rounds; waves.empty() || show.stage() != Stage::Rest;
             show.advance(), ++rounds) {
            // A finger is never quite still.
            model.carry(slide.isRow, slide.by);
            QVERIFY(model.status().message.startsWith("Let go for 2 wave"));
            if (show.stage() == Stage::Vanish) {
                waves.push_back(inSight(model));
            }
        }
        QVERIFY(waves ==
                (std::vector{outcome.waves[0].before.blocks, outcome.waves[1].before.blocks}));
        QCOMPARE(inSight(model), outcome.state.board.blocks);
        for (int i = 0; i < model.relicCount(); ++i) {
            QCOMPARE(show.relics()->value(i, "layers"), start.relics[i].layers);
            QCOMPARE(show.relics()->value(i, "losing"),
                     start.relics[i].layers - outcome.state.relics[i].layers);
        }
        model.letGo();
        QVERIFY(model.state() == start && inSight(model) == start.board.blocks && heard.isEmpty());
        QCOMPARE(model.records()->kindsFound(), 0);
    }

    void overtimeThatIsOverCanBeTriedAgain()
    {
        Rig rig;
        DigModel& model = rig.model;
        dig::State start = dig::overtime(1);
        start.slidesLeft = 1;
        model.openText(dig::codeOf(start).c_str());
        for (support::Rounds rounds; !model.isDecided(); ++rounds) {
            drag(model, dig::plainestSlide(model.state()));
        }
        model.tap(0);
        QCOMPARE(model.picked(), -1);
        model.openNext();
        QVERIFY(model.state() == start);
    }

    void relicsGoOnTheShelfOnceAndAllIsSaved()
    {
        const QTemporaryDir home;
        dig::State left;
        {
            Rig rig(home.path());
            DigModel& model = rig.model;
            QList<audio::Sound> heard;
            connect(&model, &GameModel::sounded, &model,
                    [&](audio::Sound sound) { heard.append(sound); });
            model.openDig(1);
            QVERIFY(model.isCoaching() && model.hintFrom() >= 0);
            win(model);
            QCOMPARE(heard.count(audio::Sound::Departure), 0);
            model.show()->finish();
            QCOMPARE(heard.count(audio::Sound::Departure), 1);
            model.restart();
            QVERIFY(!model.isCoaching());
            win(model);
            model.openDig(2);
            win(model);
            model.openText(dig::codeOf(dig::numbered(3)).c_str());
            win(model);
            model.openDig(9);
            drag(model, dig::goodSlides(model.state().board).at(0));
            left = model.state();
        }
        Rig again(home.path());
        DigModel& model = again.model;
        model.enter();
        QVERIFY(model.state() == left && model.standing().moves == 1);
        QCOMPARE(model.ledger().total(), 6);
        QCOMPARE(model.records()->countOf(0), 2);
        QCOMPARE(model.records()->countOf(1), 1);
        QCOMPARE(model.records()->countOf(2), 0);
        model.undo();
        QVERIFY(model.state() == dig::numbered(9));
    }

    void aLongGameKeepsItsLatestHistory()
    {
        const QTemporaryDir home;
        dig::State left;
        {
            Rig rig(home.path());
            rig.model.dealEndless(5);
            drag(rig.model, dig::plainestSlide(rig.model.state()));
            for (int turn = 0; turn < 510; ++turn) {
                rig.model.restart();
                drag(rig.model, dig::plainestSlide(rig.model.state()));
            }
            left = rig.model.state();
        }
        Rig again(home.path());
        again.model.enter();
        QVERIFY(again.model.state() == left && again.model.status().canUndo);
        QVERIFY(QFileInfo(home.filePath("dig-endless.json")).size() < 200'000);
    }

    void theFirstFormatStillOpens()
    {
        const QTemporaryDir home;
        copyFirstSaves(home);
        Rig rig(home.path());
        DigModel& model = rig.model;
        model.enter();
        QVERIFY(model.number() == 2 && model.standing().moves == 1 && model.starsOf(1) == 3);
        QCOMPARE(model.records()->countOf(0), 1);
        model.openMode("endless");
        QVERIFY(model.position().puzzle->start == dig::endless(1));
        QVERIFY(model.score() > 0 && model.score() == model.records()->bestScore());
    }
};

QTEST_GUILESS_MAIN(DigModelTest)
#include "tst_dig_model.moc"
