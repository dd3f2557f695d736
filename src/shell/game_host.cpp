#include "shell/game_host.h"

#include "shell/pasted_codes.h"

namespace {

std::vector<station::Door> doorsOf(const Catalogue& games)
{
    std::vector<station::Door> doors;
    for (const GameInfo& game : games) {
        if (game.door) {
            doors.push_back(*game.door);
        }
    }
    std::ranges::sort(doors, {}, [](const station::Door& each) { return each.sign.left; });
    return doors;
}

} // namespace

GameHost::GameHost(Catalogue games, SaveFolder& saves, Settings& settings, QObject* parent)
    : QObject(parent), m_games(std::move(games)), m_saves(saves), m_settings(settings),
      m_station(settings, doorsOf(m_games), this), m_news([this] { return stars(); }, this),
      m_dailies({"name", "title", "standing", "stars"}, this),
      m_doors({"name", "title", "blurb", "stars", "picture", "sign"}, this),
      m_options({"key", "title", "detail", "on"}, this),
      m_choices({"game", "title", "glyph", "code"}, this)
{
    saves.declare(savesOf(m_games));
    connect(&m_station, &StationModel::entered, this, [this](const QString& door) {
        emit sounded(audio::Sound::Coupling);
        open(door);
    });
    connect(&settings, &Settings::changed, this, &GameHost::showOptions);
}

QStringList GameHost::namesOf(const Catalogue& games)
{
    QStringList names;
    for (const GameInfo& game : games) {
        names.append(game.name);
    }
    return names << stationName << mapName;
}

SaveKinds GameHost::savesOf(const Catalogue& games)
{
    SaveKinds kinds;
    for (const GameInfo& game : games) {
        kinds += game.saves;
    }
    return kinds;
}

GameModel* GameHost::modelOf(const QString& name)
{
    const GameInfo* info = infoOf(name);
    if (info != nullptr && !isMade(name)) {
        GameModel* model = (m_models[name] = info->make(m_saves, m_settings)).get();
        // With a parent, QML does not take it for its own.
        model->setParent(this);
        connect(model, &GameModel::sounded, this, &GameHost::sounded);
        m_news.watch(*model);
    }
    return info != nullptr ? m_models[name].get() : nullptr;
}

QString GameHost::titleOf(const QString& name) const
{
    const GameInfo* info = infoOf(name);
    return info != nullptr ? info->title() : QString();
}

QStringList GameHost::buildings() const
{
    QStringList names;
    for (const station::Door& door : doorsOf(m_games)) {
        names.append(QString::fromUtf8(door.building));
    }
    return names;
}

QString GameHost::screenOf(const QString& name) const
{
    const GameInfo* info = infoOf(name);
    return info != nullptr
               ? info->screen
               : QString(name == mapName ? "map/MapScreen.qml" : "station/StationScreen.qml");
}

int GameHost::stars()
{
    int stars = 0;
    for (const GameInfo& game : m_games) {
        stars += starsOf(game.name);
    }
    return stars;
}

int GameHost::starsOf(const QString& game)
{
    return isMade(game) ? modelOf(game)->ledger().total()
                        : StarLedger(m_saves, infoOf(game)->stars).total();
}

void GameHost::refresh()
{
    RowModel::Rows rows;
    for (const station::Door& door : doorsOf(m_games)) {
        const GameInfo& game = *infoOf(QString::fromUtf8(door.name));
        rows.append({game.name, game.title(), game.blurb(), starsOf(game.name),
                     StationModel::rectOf(door.picture), StationModel::rectOf(door.sign)});
    }
    m_doors.show(rows);
    rows.clear();
    for (const GameInfo& game : m_games) {
        // A calendar needs its game, which the station has no reason to make.
        if (game.daily != nullptr && m_current != stationName) {
            const DailyCalendar& daily = *calendarOf(game.name);
            rows.append({game.name, game.daily(), daily.summary(), daily.todaysStars()});
        }
    }
    m_dailies.show(rows);
}

void GameHost::open(const QString& name)
{
    const QString last =
        std::exchange(m_current, namesOf(m_games).contains(name) ? name : m_games.first().name);
    m_fromStation = m_current == last ? m_fromStation : last == stationName;
    m_beforeMap = last == mapName ? m_beforeMap : last;
    m_settings.setLastGame(m_current);
    m_news.clear();
    if (GameModel* model = modelOf(m_current)) {
        model->enter();
    } else {
        refresh();
    }
    if (m_current == stationName) {
        m_station.open(last, stars());
    }
    showOptions();
    emit changed();
}

bool GameHost::back()
{
    const bool goes = m_current != mapName;
    if (goes) {
        open(m_fromStation ? stationName : mapName);
    }
    return goes;
}

QString GameHost::paste(const QString& text)
{
    const auto found = PastedCodes::in(text, m_games);
    if (!found) {
        return found.error();
    }
    if (found->size() == 1) {
        play(found->first().game, found->first().code);
        return {};
    }
    RowModel::Rows rows;
    for (const auto& [game, code] : *found) {
        rows.append({game, titleOf(game), infoOf(game)->glyph, code.simplified()});
    }
    m_choices.show(rows);
    // The sheet that asked closes first.
    QMetaObject::invokeMethod(this, &GameHost::choiceWanted, Qt::QueuedConnection);
    return {};
}

void GameHost::play(const QString& game, const QString& code)
{
    open(game);
    PastedCodes::open(code, *modelOf(m_current));
}

void GameHost::playDay(const QString& game, int day)
{
    calendarOf(game)->play(day);
    open(game);
}

void GameHost::reload()
{
    m_models.clear();
    m_current.clear();
    open(m_settings.lastGame());
}

void GameHost::retranslate()
{
    for (const auto& [name, model] : m_models) {
        model->retranslate();
    }
    showOptions();
    emit m_news.changed();
    emit m_station.changed();
    if (isAPlace(m_current)) {
        refresh();
    }
}

const GameInfo* GameHost::infoOf(const QString& name) const
{
    const auto found = std::find_if(m_games.begin(), m_games.end(),
                                    [&](const GameInfo& each) { return each.name == name; });
    return found == m_games.end() ? nullptr : &*found;
}

void GameHost::showOptions()
{
    RowModel::Rows rows;
    for (const GameInfo& game : m_games) {
        for (const GameInfo::Option& option : game.options) {
            rows.append({option.key, option.title(), option.detail(), m_settings.isOn(option.key)});
        }
    }
    m_options.show(rows);
}
