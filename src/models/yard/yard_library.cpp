#include "models/yard/yard_library.h"

#include "games/yard/daily.h"
#include "models/yard/daily_save.h"
#include "models/yard/save_format.h"
#include "models/yard/yard_words.h"
#include "session/calendar.h"

#include <QRandomGenerator>

using yard::Mode;

namespace {

constexpr const char* lastSaveKey = "lastSave";

} // namespace

YardLibrary::YardLibrary(YardModel& yard, SaveFolder& saves, Settings& settings, QObject* parent)
    : QObject(parent), m_yard(yard), m_saves(saves), m_settings(settings), m_prover(yard, this)
{
    saves.declare(save_format::kinds());
    for (const yard::Game& game :
         saves.load(saveName(Mode::Daily), daily_save::daysFrom).value_or(daily_save::Days())) {
        const QString mode = save_format::modeOf(*game.current().setup);
        m_lastDay = m_days.empty() ? mode : m_lastDay;
        m_days.try_emplace(mode, game);
    }
    yard.session().keepIn(saves, save_format::logName,
                          {[this](const QString& mode) { return load(mode); },
                           [this](const QString&, const yard::Game& game) { save(game); }});
    connect(&yard, &YardModel::realGameChanged, this, &YardLibrary::remember);
    connect(&yard, &YardModel::cancelled, this, [this] {
        if (!m_yard.game()) {
            resume();
        }
    });
}

QString YardLibrary::saveName(Mode mode)
{
    return save_format::nameOf(mode);
}

int YardLibrary::runLevel() const
{
    const yard::Game* run = gameOf(Mode::Run);
    return run != nullptr && !run->current().ended ? run->current().setup->level : 0;
}

void YardLibrary::resume()
{
    const QString last = m_settings.values().value(lastSaveKey).toString();
    if (last == saveName(Mode::Daily) && !m_lastDay.isEmpty()) {
        m_yard.open(m_lastDay);
    } else if (m_yard.session().gameOf(last)) {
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

void YardLibrary::openDaily(QDate date)
{
    m_yard.sitting().noteOnItsDay(calendar::dayOf(date));
    openDay(calendar::dayOf(date));
}

void YardLibrary::openDay(int day)
{
    const QString mode = save_format::modeOf({.puzzle = {}, .mode = Mode::Daily, .day = day});
    if (m_yard.session().gameOf(mode)) {
        if (mode != m_lastDay && !m_saves.isUnread(saveName(Mode::Daily))) {
            m_saves.edit(saveName(Mode::Daily), [day](const QJsonObject& onDisk) {
                return daily_save::withDayFirst(onDisk, day);
            });
        }
        m_yard.open(mode);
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
    const Undo undo = setup.mode == Mode::Own ? Undo::ToGameInSight : Undo::InItsMode;
    m_yard.begin(std::move(setup), undo);
}

std::optional<yard::Game> YardLibrary::load(const QString& mode)
{
    if (auto day = m_days.extract(mode)) {
        return std::move(day.mapped());
    }
    std::optional<yard::Game> game;
    for (const Mode each : {Mode::Run, Mode::Practice, Mode::Own, Mode::Lesson}) {
        if (mode == saveName(each)) {
            m_saves.load(mode, [&](const QJsonObject& json) {
                return (game = save_format::gameFrom(json, each)).has_value();
            });
        }
    }
    return game;
}

void YardLibrary::save(const yard::Game& game)
{
    const yard::Setup& setup = *game.current().setup;
    const QString name = saveName(setup.mode);
    const QJsonObject json = save_format::toJson(game);
    if (setup.mode != Mode::Daily) {
        m_saves.save(name, json);
    } else if (!m_saves.isUnread(name)) {
        const auto put = [json](const QJsonObject& onDisk) {
            return daily_save::withGame(onDisk, json);
        };
        m_saves.edit(name, put, QString::number(setup.day));
    }
}

void YardLibrary::remember()
{
    if (const std::optional<yard::Game>& game = m_yard.realGame()) {
        const yard::Setup& setup = *game->current().setup;
        m_lastDay = setup.mode == Mode::Daily ? save_format::modeOf(setup) : m_lastDay;
        m_settings.setValue(lastSaveKey, saveName(setup.mode));
    }
    emit changed();
}
