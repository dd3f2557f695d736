#include "games/yard/yard_saves.h"
#include "support/help.h"
#include "support/puzzle_rig.h"
#include "support/rig.h"
#include "support/yards.h"
#include "text/language.h"

#include <QAbstractItemModelTester>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using Mode = yard::Mode;

namespace {

constexpr const char* slowYard = "7,6:18,17,7,11,6,3,1,20,16,19,14,5,15,8,13,9,10,2,4,12";

QDate friday()
{
    return {2026, 12, 25};
}

} // namespace

// The games of each mode, the records, and their saves.
class LibraryTest : public QObject {
    Q_OBJECT

    Rig& reopen()
    {
        m_rig.reset();
        m_rig = std::make_unique<Rig>(m_folder->path());
        new QAbstractItemModelTester(m_rig->records.levels(), &m_rig->records);
        m_rig->game.enter();
        m_rig->waitForDeal();
        return *m_rig;
    }

    void openDaily(QDate date) const
    {
        support::Clock::set(date);
        m_rig->game.daily()->openToday();
        m_rig->waitForDeal();
    }

    QVariant record(int level, const char* role) const
    {
        return m_rig->records.levels()->value(level - 1, role);
    }

private slots:
    void init()
    {
        m_rig.reset();
        m_folder = std::make_unique<QTemporaryDir>();
        reopen();
    }

    void theFirstLaunchIsLevelOne()
    {
        QCOMPARE(m_rig->yard.setup().mode, Mode::Run);
        QCOMPARE(m_rig->yard.setup().level, 1);
        QVERIFY(!m_rig->yard.session().canTravel(-1, false));
    }

    void anyPlayComesBackWholeWithItsHistory()
    {
        core::Random random(11);
        for (int round = 0; round < 25; ++round) {
            m_rig->settings.setValue(YardGame::sendsDueKey, round % 3 == 0);
            for (int i = 0; i < 25; ++i) {
                const std::array<std::function<void()>, 8> rare{
                    [&] { m_rig->game.restart(); },
                    [&] { m_rig->run.end(); },
                    [&] { m_rig->yard.session().takeHelp(core::Help::More); },
                    [&] { m_rig->startRun(random.next(), 1); },
                    [&] { m_rig->yard.session().travel(-1, false); },
                    [&] { m_rig->yard.session().travel(-1, false); },
                    [&] { m_rig->yard.session().travel(1, false); },
                    [&] { m_rig->run.advance(); }};
                if (!m_rig->yard.isPlaying() || random.below(4) == 0) {
                    rare[random.below(rare.size())]();
                    m_rig->waitForDeal();
                } else {
                    m_rig->play(
                        yard::nameOf(yard::bestLine(m_rig->yard.state(), {}, {}).moves.front()));
                }
            }
            const QByteArray before = describe(m_rig->yard.session().game());
            QCOMPARE(describe(reopen().yard.session().game()), before);
        }
    }

    void eachModeKeepsItsGameAndTheLastOneReopens()
    {
        m_rig->play("A1");
        m_rig->library.practise(1);
        m_rig->waitForDeal();
        m_rig->play("A1 A1");
        m_rig->playCode("3,2:1,4,2,5,3");
        m_rig->play("A1 A1 A1");
        openDaily(friday());
        m_rig->play("A1 A1 A2 A2");

        QCOMPARE(reopen().yard.setup().mode, Mode::Daily);
        m_rig->run.open();
        QCOMPARE(m_rig->yard.state().count, 1);
        m_rig->library.practise(1);
        QCOMPARE(m_rig->yard.state().count, 2);
        m_rig->library.openOwnYard();
        QCOMPARE(m_rig->yard.state().count, 3);
        openDaily(friday());
        QCOMPARE(m_rig->yard.state().count, 4);
    }

    void undoBringsBackWhatAPastedCodeReplaced()
    {
        m_rig->play("A1");
        m_rig->playCode("1:1,2");
        m_rig->yard.session().travel(-1, false);
        QCOMPARE(m_rig->yard.setup().mode, Mode::Run);
        QCOMPARE(m_rig->yard.state().count, 1);

        m_rig->library.openOwnYard();
        m_rig->play("A1");
        m_rig->playCode("2:1,2,3");
        reopen().yard.session().travel(-1, false);
        QCOMPARE(m_rig->yard.session().code(), "1:1,2");
        QCOMPARE(m_rig->yard.state().count, 1);
    }

    void aBadCodeIsExplainedAndChangesNothing()
    {
        const QByteArray before = describe(m_rig->yard.session().game());
        QCOMPARE(m_rig->library.playCode("3,3:1,2,3,4,5,6,7,8,9"),
                 "Wagon 1 has 8 wagons in its way, and the sidings hold 6");
        QCOMPARE(m_rig->library.playCode("1:1,1"), "Wagon 1 appears twice, and 2 is missing");
        QVERIFY(m_rig->yard.isPlaying());
        QCOMPARE(describe(m_rig->yard.session().game()), before);
    }

    void longWorkShowsProgressAndCanBeCancelled()
    {
        m_rig->play("A1");
        QCOMPARE(m_rig->library.playCode(slowYard), "");
        // No event is handled meanwhile, so the yard cannot arrive first.
        for (const QDeadlineTimer patience(60'000); m_rig->yard.session().progress() == 0;) {
            QVERIFY(!patience.hasExpired());
            QThread::yieldCurrentThread();
        }
        m_rig->yard.session().cancel();
        Task::pool().waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(m_rig->yard.setup().mode, Mode::Run);
        QCOMPARE(m_rig->yard.state().count, 1);
    }

    void playBeginsAtOnceAndParTurnsProven()
    {
        m_rig->playCode("7,6:18,8,14,15,4,11,1,9,6,20,3,12,2,16,13,19,17,5,10,7");
        QVERIFY(!m_rig->yard.setup().puzzle.proven && m_rig->library.isProving());
        m_rig->game.askHint();
        QVERIFY(!m_rig->game.status().hintPrice.isEmpty());
        m_rig->play("A1 A2 A1");
        m_rig->yard.session().travel(-1, false);
        // Quitting loses only the search.
        reopen();
        m_rig->yard.pick("2");
        QTRY_VERIFY_WITH_TIMEOUT(m_rig->yard.setup().puzzle.proven, 120'000);
        QCOMPARE(m_rig->yard.setup().puzzle.par(), 48);
        QCOMPARE(m_rig->yard.pickedWagon(), 10);
        QVERIFY(m_rig->yard.state().count == 2 && m_rig->yard.session().canTravel(1, false));
        reopen();
        QVERIFY(m_rig->yard.setup().puzzle.proven && !m_rig->library.isProving());
        m_rig->yard.session().restart();
        m_rig->solve();
        QCOMPARE(m_rig->yard.session().standing().stars, 3);
    }

    void aProofIsNotGivenToAnotherYard()
    {
        m_rig->playCode(slowYard);
        QVERIFY(m_rig->library.isProving());
        m_rig->playCode("3,2:1,4,2,5,3");
        QVERIFY(!m_rig->library.isProving());
        m_rig->yard.session().travel(-1, false);
        QVERIFY(m_rig->library.isProving() && !m_rig->yard.setup().puzzle.proven);
    }

    void theMapKeepsStarsAndBests()
    {
        m_rig->startRun(1, 1);
        m_rig->play("A1 1A");
        m_rig->solve();
        reopen();
        QCOMPARE(record(1, "stars"), 2);
        QCOMPARE(record(1, "best"), 9);
        QCOMPARE(record(2, "stars"), 0);

        m_rig->library.practise(2);
        m_rig->waitForDeal();
        m_rig->solve();
        QCOMPARE(record(2, "stars"), 3);
        QCOMPARE(record(3, "stars"), -1);
        QCOMPARE(m_rig->run.level(), 1);
    }

    void theDailyYardBuildsAStreak()
    {
        openDaily(friday().addDays(-1));
        m_rig->solve();
        openDaily(friday());
        m_rig->yard.session().takeHelp(core::Help::More);
        m_rig->yard.session().travel(-1, false);
        openDaily(friday());
        QVERIFY(helpedIn(m_rig->yard.session().standing()));
        m_rig->solve();
        QCOMPARE(m_rig->game.status().share.section(u'\n', 0, 0),
                 QString("Shunting Yard 2026-12-25 ★☆☆ %1 moves with help, par %1, streak 2")
                     .arg(m_rig->yard.setup().puzzle.par()));
    }

    void twoWindowsKeepEachOthersRecords()
    {
        m_rig->saves.flush();
        {
            Rig other(m_folder->path());
            other.startRun(1, 5);
            other.solve();
        }
        m_rig->solve();
        reopen();
        QCOMPARE(record(1, "stars"), 3);
        QCOMPARE(record(5, "stars"), 3);
    }

    void anIdleWindowDoesNotUndoAnothersMoves()
    {
        m_rig->saves.flush();
        Rig idle(m_folder->path());
        m_rig->play("A1 A2");
        m_rig->saves.flush();
        idle.game.enter();
        idle.saves.flush();
        QCOMPARE(reopen().yard.state().count, 2);
    }

    void aDiskThatRefusesGetsOneNoticeAndPlayGoesOn()
    {
        m_rig->settings.flush();
        Rig rig(m_folder->filePath("settings.ini/below-a-file"));
        rig.startRun(1, 1);
        rig.play("A1");
        rig.saves.flush();
        QTRY_VERIFY(rig.notices.text().contains("cannot be saved"));
        rig.notices.dismiss();
        rig.solve();
        rig.saves.flush();
        QCoreApplication::processEvents();
        QCOMPARE(rig.notices.text(), "");
        QCOMPARE(rig.yard.session().standing().stars, 3);
    }

    void aSaveThatBreaksTheRulesIsNotBelieved_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        const auto add = [](const char* name, const QByteArray& from, const QByteArray& to) {
            QTest::newRow(name) << from << to;
        };
        add("refused step", R"("steps":"A1")", R"("steps":"AD")");
        add("half a step", R"("steps":"A1")", R"("steps":"A")");
        add("cursor", R"("cursor":1)", R"("cursor":2)");
        add("level", R"("level":1)", R"("level":13)");
        add("code", "2,2:", "1:");
        add("solution", R"("solution":"A)", R"("solution":"D)");
        add("seed", R"("seed":"1")", R"("seed":"x")");
        add("cleared", R"("cleared":[])", R"("cleared":[{"level":1,"moves":7,"par":7}])");
        add("no yard", R"("yard":)", R"("garden":)");
    }

    void aSaveThatBreaksTheRulesIsNotBelieved()
    {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        yard::Game game(yard::opening(yard::setupFor({.seed = 1})));
        game.push(*yard::played(game.current(), {yard::arrival, yard::siding(1)}));
        QByteArray text = QJsonDocument(yard_saves::toJson(game)).toJson(QJsonDocument::Compact);
        QVERIFY(yard_saves::gameFrom(QJsonDocument::fromJson(text).object(), yard::Mode::Run));
        const QJsonDocument changed = QJsonDocument::fromJson(text.replace(from, to));
        QVERIFY(changed.isObject());
        QVERIFY(!yard_saves::gameFrom(changed.object(), yard::Mode::Run));
    }

    void aLongHistoryStaysWithinItsLimit()
    {
        const yard::Position start = yard::opening(yard::setupFor({.seed = 1, .firstLevel = 12}));
        yard::Game game(start);
        for (int i = 0; i < 3 * yard_saves::mostAttempts; ++i) {
            game.push(yard::opening(*start.setup));
        }
        const auto loaded =
            yard_saves::gameFrom(yard_saves::toJson(game), yard::Mode::Run).value_or(game);
        QCOMPARE(std::ssize(loaded.entries()), yard_saves::mostAttempts);
        QVERIFY(!loaded.canRedo());
    }

    // These files were written by the first release. They must never be changed.
    void opensSavesOfFormatOne()
    {
        m_rig.reset();
        m_folder = std::make_unique<QTemporaryDir>();
        copyFirstSaves(*m_folder);
        QCOMPARE(reopen().notices.text(), "");
        const Settings& settings = m_rig->settings;
        QCOMPARE(settings.speed() + settings.theme(), "fastdark");
        QVERIFY(!settings.sound() && settings.isOn("yard/sendsDue") &&
                settings.isCoachedIn("yard"));
        QCOMPARE(describe(m_rig->yard.session().game()),
                 "at 1 | 2,2:3,1,2,4 par 6 level 1 day 0 seed 0 from 1 [] [A1]");

        m_rig->run.open();
        QCOMPARE(describe(m_rig->yard.session().game()),
                 "at 4 | 5,4,3:12,2,6,14,11,9,7,3,15,8,5,13,4,10,1 par 30 level 12 day 0 seed "
                 "18446744073709551615 from 11 28/26 [hh] [A1hh] | "
                 "5,4,3:12,2,6,14,11,9,7,3,15,8,5,13,4,10,1 par 30 level 12 day 0 seed "
                 "18446744073709551615 from 11 28/26 [hh] [A2hh] [A3hh] [A1hh]");
        m_rig->library.openOwnYard();
        QCOMPARE(describe(m_rig->yard.session().game()),
                 "at 3 | 3,2:1,4,2,5,3 par 9 level 0 day 0 seed 0 from 1 [] [A1] [A2] [A1]");
        openDaily(friday());
        QCOMPARE(m_rig->yard.session().standing().stars, 3);
        QCOMPARE(m_rig->game.status().share.section(u'\n', 0, 0),
                 "Shunting Yard 2026-12-25 ★★★ 23 moves, par 23, streak 1");
        QCOMPARE(record(11, "best"), 28);
        QCOMPARE(record(12, "stars"), 0);
    }

    void theEditorKeepsWithinTheLimitsAndExplains()
    {
        YardEditor& editor = *m_rig->game.editor();
        editor.setWagons(99);
        editor.setSidings(99);
        editor.setCapacity(4, 99);
        editor.setCapacity(0, 0);
        QCOMPARE(editor.train().size(), 20);
        QCOMPARE(editor.sidings(), (QList{1, 3, 3, 3, 9}));
        editor.setCode("1:3,2,1");
        editor.swap(0, 2);
        QCOMPARE(editor.problem(), "Wagon 1 has 2 wagons in its way, and the sidings hold 1");
        editor.shuffle();
        QCOMPARE(editor.problem(), "");
        editor.setWagons(0);
        QCOMPARE(editor.code(), "1:1");
    }

private:
    Language m_english;
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Rig> m_rig;
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "tst_library.moc"
