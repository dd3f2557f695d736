#include "shell/game_host.h"

#include "shell/pasted_codes.h"

namespace {

std::vector<station::Door> doorsOf(const Catalogue& games)
{
    std::vector<station::Door> doors;
    for (const GameInfo& game : games) {
        doors.push_back(game.door);
        if (game.daily) {
            doors.push_back(game.daily->door);
        }
    }
    return doors;
}

QByteArrayList entryRoles()
{
    return {"name", "title", "blurb", "glyph", "stars", "shortcut", "standing", "picture", "sign"};
}

QVariantList placeOf(const station::Door& door)
{
    return {StationModel::rectOf(door.picture), StationModel::rectOf(door.sign)};
}

QString nameOf(const station::Door& door)
{
    return QString::fromStdString(std::string(door.name));
}

} // namespace

GameHost::GameHost(Catalogue games, SaveFolder& saves, Settings& settings, QObject* parent)
    : QObject(parent), m_games(std::move(games)), m_saves(saves), m_settings(settings),
      m_station(settings, doorsOf(m_games), this),
      m_news([this] { return starsOf(stationName); }, this), m_entries(entryRoles(), this),
      m_doors(entryRoles(), this), m_options({"key", "title", "detail", "on"}, this),
      m_choices({"game", "title", "glyph", "code"}, this)
{
    saves.declare(savesOf(m_games));
    connect(&m_station, &StationModel::entered, this, &GameHost::enter);
    connect(&settings, &Settings::changed, this, &GameHost::showOptions);
}

QStringList GameHost::namesOf(const Catalogue& games)
{
    QStringList names;
    for (const GameInfo& game : games) {
        names.append(game.id());
    }
    return names << stationName;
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

QStringList GameHost::dailies() const
{
    QStringList names;
    for (const GameInfo& game : m_games) {
        if (game.daily) {
            names.append(game.id());
        }
    }
    return names;
}

QString GameHost::titleOfDaily(const QString& game) const
{
    const std::optional<GameInfo::Daily>& daily = infoOf(game)->daily;
    return daily ? daily->title() : QString();
}

QString GameHost::screenOf(const QString& name) const
{
    const GameInfo* info = infoOf(name);
    return info != nullptr ? info->screen : QStringLiteral("station/StationScreen.qml");
}

int GameHost::starsOf(const QString& name)
{
    int stars = 0;
    for (const GameInfo& game : m_games) {
        if (name == game.id() || name == stationName) {
            stars += isMade(game.id()) ? modelOf(game.id())->ledger().total()
                                       : StarLedger(m_saves, game.stars).total();
        }
    }
    return stars;
}

void GameHost::refresh()
{
    RowModel::Rows games;
    RowModel::Rows shortcuts;
    for (const GameInfo& game : m_games) {
        games.append(QVariantList{game.id(), game.title(), game.blurb(), game.glyph,
                                  starsOf(game.id()), false, QString()} +
                     placeOf(game.door));
        if (game.daily) {
            const DailyCalendar& daily = *calendarOf(game.id());
            shortcuts.append(QVariantList{nameOf(game.daily->door), game.daily->title(),
                                          daily.headline(), "calendar", daily.todaysStars(), true,
                                          daily.summary()} +
                             placeOf(game.daily->door));
        }
    }
    RowModel::Rows all = games + shortcuts;
    m_entries.show(all);
    std::sort(all.begin(), all.end(), [](const QVariantList& a, const QVariantList& b) {
        return a.last().toRectF().x() < b.last().toRectF().x();
    });
    m_doors.show(all);
}

void GameHost::open(const QString& name)
{
    const QString last =
        std::exchange(m_current, namesOf(m_games).contains(name) ? name : m_games.first().id());
    m_fromStation = m_current == last ? m_fromStation : last == stationName;
    m_settings.setLastGame(m_current);
    m_news.clear();
    if (GameModel* model = modelOf(m_current)) {
        model->enter();
    } else {
        refresh();
        m_station.open(last, starsOf(stationName));
    }
    showOptions();
    emit changed();
}

bool GameHost::back()
{
    const bool goes = m_fromStation;
    if (goes) {
        open(stationName);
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
    modelOf(m_current)->openText(code);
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
    if (m_entries.rowCount() > 0) {
        refresh();
    }
}

const GameInfo* GameHost::infoOf(const QString& name) const
{
    const auto found = std::find_if(m_games.begin(), m_games.end(),
                                    [&](const GameInfo& each) { return each.id() == name; });
    return found == m_games.end() ? nullptr : &*found;
}

void GameHost::enter(const QString& door)
{
    QString name = door;
    for (const GameInfo& game : m_games) {
        if (game.daily && nameOf(game.daily->door) == door) {
            name = game.id();
            calendarOf(name)->openToday();
        }
    }
    emit sounded(audio::Sound::Coupling);
    open(name);
}

void GameHost::showOptions()
{
    RowModel::Rows rows;
    if (const GameInfo* info = infoOf(m_current)) {
        for (const GameInfo::Option& option : info->options) {
            rows.append({option.key, option.title(), option.detail(), m_settings.isOn(option.key)});
        }
    }
    m_options.show(rows);
}
