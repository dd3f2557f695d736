#include "support/rig.h"

#include "games/yard/rules/solver.h"
#include "games/yard/yard_words.h"
#include "support/yards.h"

#include <QTest>

#include <sstream>

Rig::Rig(const QString& folder)
    : settings(folder + "/settings.ini"), saves(folder), notices(saves), game(saves, settings)
{
}

void Rig::startRun(std::uint64_t seed, int level)
{
    run.start(seed, level);
    waitForDeal();
}

void Rig::playCode(const QString& code)
{
    QCOMPARE(library.playCode(code), "");
    waitForDeal();
}

void Rig::waitForDeal() const
{
    QVERIFY(QTest::qWaitFor([&] { return !yard.session().isPreparing(); }, 60'000));
}

void Rig::play(const std::string& moves) const
{
    for (const auto [from, to] : support::movesOf(moves)) {
        if (!yard.move(YardWords::letter(from), YardWords::letter(to))) {
            throw std::runtime_error("refused: " + yard.refusal().toStdString());
        }
    }
}

void Rig::solve() const
{
    play(yard::nameOf(yard::solve(yard.state()).moves));
}

QByteArray describe(const std::optional<yard::Game>& game)
{
    if (!game) {
        return "no game";
    }
    std::ostringstream text;
    text << "at " << game->cursor();
    for (const yard::Position& each : game->entries()) {
        const yard::Setup& setup = *each.setup;
        if (each.step.empty()) {
            text << " | " << yard::codeOf(setup.puzzle.yard) << " par " << setup.puzzle.par()
                 << (setup.puzzle.proven ? "" : "?") << " level " << setup.level << " day "
                 << setup.day << " seed " << setup.run.seed << " from " << setup.run.firstLevel;
            for (const yard::LevelResult& result : setup.run.cleared) {
                text << ' ' << result.moves << '/' << result.par
                     << std::string(static_cast<std::size_t>(result.help), 'h');
            }
        }
        text << " [" << yard::nameOf(each.step) << (each.ended ? "e" : "")
             << std::string(static_cast<std::size_t>(each.help), 'h') << ']';
    }
    return QByteArray::fromStdString(text.str());
}
