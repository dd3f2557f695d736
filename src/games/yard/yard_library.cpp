#include "games/yard/yard_library.h"

#include "games/yard/rules/daily.h"
#include "games/yard/yard_saves.h"
#include "games/yard/yard_words.h"

#include <QRandomGenerator>

using yard::Mode;

namespace {

constexpr const char* lastSaveKey = "lastSave";

} // namespace

YardLibrary::YardLibrary(YardModel& yard, SaveFolder& saves, Settings& settings, QObject* parent)
    : QObject(parent), m_yard(yard), m_saves(saves), m_settings(settings), m_prover(yard, this)
{
    saves.declare(yard_saves::kinds());
    yard.session().keepIn(saves, yard_saves::logName,
                          {[this](const QString& mode) { return load(mode); },
                           [this](const QString&, const yard::Game& game, bool hasChanged) {
                               save(game, hasChanged);
                           }});
    connect(&yard, &YardModel::realGameChanged, this, &YardLibrary::remember);
    connect(&yard, &YardModel::cancelled, this, [this] {
        if (!m_yard.game()) {
            resume();
        }
    });
}

QString YardLibrary::saveName(Mode mode)
{
    return yard_saves::nameOf(mode);
}

int YardLibrary::runLevel() const
{
    const yard::Game* run = gameOf(Mode::Run);
    return run != nullptr && !run->current().ended ? run->current().setup->level : 0;
}

void YardLibrary::resume()
{
    const QString last = m_settings.values().value(lastSaveKey).toString();
    if (m_yard.session().gameOf(last)) {
        m_yard.open(last);
    } else {
        openRun();
    }
}

void YardLibrary::startRun(std::uint64_t seed, int level)
{
    m_yard.open(saveName(Mode::Run));
    m_yard.startRun(seed, level);
}

void YardLibrary::newRun()
{
    m_yard.open(saveName(Mode::Run));
    m_yard.newRun();
}

void YardLibrary::newRunFrom(int level)
{
    startRun(yard::seedForNewcomer(QRandomGenerator::global()->generate64()), level);
}

void YardLibrary::openRun()
{
    m_yard.open(saveName(Mode::Run));
    if (!m_yard.game()) {
        m_yard.newRun();
    }
}

void YardLibrary::openDay(int day)
{
    if (m_yard.open(saveName(Mode::Daily), std::to_string(day))) {
        return;
    }
    m_yard.prepare({.mode = Mode::Daily,
                    .level = yard::dailyLevel(day),
                    .make = [day](core::Budget) { return yard::dailySetup(day); },
                    .deliver = [this](yard::Setup setup) { begin(std::move(setup)); }});
}

void YardLibrary::practise(int level)
{
    const yard::Game* game = gameOf(Mode::Practice);
    if (game != nullptr && game->current().setup->level == level &&
        !yard::isSolved(game->current().yard)) {
        m_yard.open(saveName(Mode::Practice));
    } else {
        dealPractice(level);
    }
}

void YardLibrary::practiseAnother()
{
    dealPractice(m_yard.level());
}

void YardLibrary::openOwnYard()
{
    if (hasOwnYard()) {
        m_yard.open(saveName(Mode::Own));
    }
}

void YardLibrary::playOwnYard(const yard::State& fresh, std::uint64_t states)
{
    m_prover.allow(fresh, states);
    m_yard.prepare({.mode = Mode::Own,
                    .make =
                        [fresh](core::Budget budget) {
                            return yard::Setup{.puzzle = yard::puzzleFor(fresh, budget),
                                               .mode = Mode::Own};
                        },
                    .deliver = [this](yard::Setup setup) { begin(std::move(setup)); },
                    .states = std::min(states, YardProver::statesBeforePlay)});
}

QString YardLibrary::playCode(const QString& text)
{
    const auto fresh = yard::readCode(text.toStdString());
    if (!fresh) {
        return YardWords::error(fresh.error());
    }
    if (const auto obstruction = yard::obstructionOf(*fresh)) {
        return YardWords::obstruction(*obstruction);
    }
    playOwnYard(*fresh);
    return {};
}

const yard::Game* YardLibrary::gameOf(Mode mode) const
{
    const std::optional<yard::Game>& game = m_yard.session().gameOf(saveName(mode));
    return game ? &*game : nullptr;
}

void YardLibrary::dealPractice(int level)
{
    level = std::clamp(level, 1, yard::lastLevel);
    const std::uint64_t seed = QRandomGenerator::global()->generate64();
    m_yard.prepare({.mode = Mode::Practice,
                    .level = level,
                    .make =
                        [seed, level](core::Budget) {
                            return yard::Setup{.puzzle = yard::deal(seed, level),
                                               .level = level,
                                               .mode = Mode::Practice};
                        },
                    .deliver = [this](yard::Setup setup) { begin(std::move(setup)); }});
}

void YardLibrary::begin(yard::Setup setup)
{
    // To the player a pasted code replaces the game in sight, so undo must bring that one back.
    using Undo = Session<yard::Position>::Undo;
    const Undo undo = setup.mode == Mode::Own     ? Undo::ToGameInSight
                      : setup.mode == Mode::Daily ? Undo::FromAMap
                                                  : Undo::InItsMode;
    m_yard.begin(std::move(setup), undo);
}

std::vector<yard::Game> YardLibrary::load(const QString& name)
{
    std::vector<yard::Game> games;
    for (const Mode mode : {Mode::Run, Mode::Daily, Mode::Practice, Mode::Own, Mode::Lesson}) {
        if (name == saveName(mode) && yard_saves::hasGameForEach(mode)) {
            games = yard_saves::gamesOf(mode).load(m_saves, name);
        } else if (name == saveName(mode)) {
            m_saves.load(name, [&](const QJsonObject& json) {
                if (auto game = yard_saves::gameFrom(json, mode)) {
                    games = {std::move(*game)};
                }
                return !games.empty();
            });
        }
    }
    return games;
}

void YardLibrary::save(const yard::Game& game, bool hasChanged)
{
    const Mode mode = game.current().setup->mode;
    if (yard_saves::hasGameForEach(mode)) {
        yard_saves::gamesOf(mode).save(m_saves, saveName(mode), game, hasChanged);
    } else {
        m_saves.save(saveName(mode), yard_saves::toJson(game));
    }
}

void YardLibrary::remember()
{
    if (const std::optional<yard::Game>& game = m_yard.realGame()) {
        m_settings.setValue(lastSaveKey, saveName(game->current().setup->mode));
    }
    emit changed();
}
