#include "models/yard/yard_library.h"

#include "games/yard/daily.h"
#include "models/yard/calendar.h"
#include "models/yard/daily_save.h"
#include "models/yard/save_format.h"
#include "models/yard/yard_words.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>

#include <array>

using yard::Mode;

namespace {

constexpr std::array modes{Mode::Run, Mode::Daily, Mode::Practice, Mode::Own};

} // namespace

YardLibrary::YardLibrary(YardModel& yard, SaveFolder& saves, Settings& settings, QObject* parent)
    : QObject(parent), m_yard(yard), m_saves(saves), m_settings(settings)
{
    saves.declare(save_format::kinds());
    for (const Mode mode : {Mode::Run, Mode::Practice, Mode::Own}) {
        saves.load(saveName(mode), [&](const QJsonObject& json) {
            auto game = save_format::gameFrom(json, mode);
            return game && m_shelf.emplace(mode, std::move(*game)).second;
        });
    }
    for (const yard::Game& game :
         saves.load(saveName(Mode::Daily), daily_save::daysFrom).value_or(daily_save::Days())) {
        m_shelf.try_emplace(Mode::Daily, game);
        m_days.try_emplace(game.current().setup->day, game);
    }
    connect(&yard, &YardModel::realGameChanged, this, &YardLibrary::save);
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
    for (const Mode mode : modes) {
        if (saveName(mode) == m_settings.lastSave() && gameOf(mode) != nullptr) {
            open(mode);
            return;
        }
    }
    openRun();
}

void YardLibrary::startRun(std::uint64_t seed, int level)
{
    open(Mode::Run);
    m_yard.startRun(seed, level);
}

void YardLibrary::newRun()
{
    open(Mode::Run);
    m_yard.newRun();
}

void YardLibrary::openRun()
{
    open(Mode::Run);
    if (!m_yard.game()) {
        m_yard.newRun();
    }
}

void YardLibrary::openDaily(QDate date)
{
    const int day = calendar::dayOf(date);
    shelve();
    if (const auto found = m_days.find(day); found != m_days.end()) {
        const QScopedValueRollback opening(m_opening, true);
        m_yard.setGame(found->second);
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
        open(Mode::Practice);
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
        open(Mode::Own);
    }
}

void YardLibrary::playOwnYard(const yard::State& fresh, std::uint64_t states)
{
    m_yard.prepare({.mode = Mode::Own,
                    .make =
                        [fresh](core::Budget budget) {
                            return yard::Setup{.puzzle = yard::puzzleFor(fresh, budget),
                                               .mode = Mode::Own};
                        },
                    .deliver = [this](yard::Setup setup) { begin(std::move(setup)); },
                    .states = states});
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
    const std::optional<yard::Game>& inPlay = m_yard.realGame();
    if (inPlay && inPlay->current().setup->mode == mode) {
        return &*inPlay;
    }
    const auto shelved = m_shelf.find(mode);
    return shelved == m_shelf.end() ? nullptr : &shelved->second;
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

void YardLibrary::shelve()
{
    if (const std::optional<yard::Game>& game = m_yard.realGame()) {
        m_shelf.insert_or_assign(game->current().setup->mode, *game);
        if (game->current().setup->mode == Mode::Daily) {
            m_days.insert_or_assign(game->current().setup->day, *game);
        }
    }
}

void YardLibrary::open(Mode mode)
{
    shelve();
    const QScopedValueRollback opening(m_opening, true);
    const yard::Game* game = gameOf(mode);
    m_yard.setGame(game != nullptr ? std::optional(*game) : std::nullopt);
}

void YardLibrary::begin(yard::Setup setup)
{
    shelve();
    const Mode mode = setup.mode;
    const yard::Position opening = yard::opening(std::move(setup));
    if (mode == Mode::Daily) {
        m_shelf.erase(mode);
    }
    const auto [shelved, isFirst] = m_shelf.try_emplace(mode, opening);
    if (!isFirst) {
        shelved->second.push(opening);
    }

    // To the player a pasted code replaces the game in sight, so undo must bring that one back.
    std::function<void()> wayBack;
    if (const Mode before = m_yard.setup().mode;
        mode == Mode::Own && before != mode && m_yard.game()) {
        wayBack = [this, before] { open(before); };
    }
    m_yard.setGame(shelved->second, wayBack);
    m_yard.sendOffAtStart();
}

void YardLibrary::save()
{
    if (const std::optional<yard::Game>& game = m_yard.realGame()) {
        const QString name = saveName(game->current().setup->mode);
        // A window that only looks at a game must not write over another window's moves.
        if (game->current().setup->mode == Mode::Daily) {
            saveDaily(*game);
        } else if (!m_opening) {
            m_saves.save(name, save_format::toJson(*game));
        }
        m_settings.setLastSave(name);
    }
    emit changed();
}

void YardLibrary::saveDaily(const yard::Game& game)
{
    const QString name = saveName(Mode::Daily);
    const int day = game.current().setup->day;
    if (m_saves.isUnread(name)) {
        return;
    }
    if (!m_opening) {
        const auto put = [json = save_format::toJson(game)](const QJsonObject& onDisk) {
            return daily_save::withGame(onDisk, json);
        };
        m_saves.edit(name, put, QString::number(day));
    } else if (day != m_shelf.at(Mode::Daily).current().setup->day) {
        m_saves.edit(name, [day](const QJsonObject& onDisk) {
            return daily_save::withDayFirst(onDisk, day);
        });
    }
}
