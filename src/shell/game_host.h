#pragma once

#include "session/game_model.h"
#include "shell/reward_news.h"
#include "station/station_model.h"

#include <map>

// The games of a catalogue and the station: which is in sight, and the ways between them. Each game
// is made when it is first wanted.
class GameHost : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // A game's name, or the station's.
    Q_PROPERTY(QString current READ current WRITE open NOTIFY changed)
    Q_PROPERTY(StationModel* station READ station CONSTANT)
    Q_PROPERTY(RewardNews* news READ news CONSTANT)
    // The games that have a daily puzzle.
    Q_PROPERTY(QStringList dailies READ dailies CONSTANT)
    // The games, then their dailies, as of the last refresh(). Roles: name, title, blurb, glyph,
    // stars, shortcut (whether it is one), standing, picture, sign.
    Q_PROPERTY(RowModel* entries READ entries CONSTANT)
    // The entries from left to right in the station.
    Q_PROPERTY(RowModel* doors READ doors CONSTANT)
    // The settings of the game in sight. Roles: key, title, detail, on.
    Q_PROPERTY(RowModel* options READ options CONSTANT)
    // The codes of a pasted text that has several. Roles: game, title, glyph, code.
    Q_PROPERTY(RowModel* choices READ choices CONSTANT)

public:
    static constexpr QLatin1String stationName{"station"};

    GameHost(Catalogue games, SaveFolder& saves, Settings& settings, QObject* parent = nullptr);

    static QStringList namesOf(const Catalogue& games);
    static SaveKinds savesOf(const Catalogue& games);

    QString current() const { return m_current; }
    StationModel* station() { return &m_station; }
    RewardNews* news() { return &m_news; }
    QStringList dailies() const;
    // These two take one of dailies().
    Q_INVOKABLE QString titleOfDaily(const QString& game) const;
    Q_INVOKABLE DailyCalendar* calendarOf(const QString& game) { return modelOf(game)->daily(); }
    RowModel* entries() { return &m_entries; }
    RowModel* doors() { return &m_doors; }
    RowModel* options() { return &m_options; }
    RowModel* choices() { return &m_choices; }

    // These three give nothing for the station.
    Q_INVOKABLE GameModel* modelOf(const QString& name);
    Q_INVOKABLE QString titleOf(const QString& name) const;
    Q_INVOKABLE QString screenOf(const QString& name) const;
    bool isMade(const QString& name) const { return m_models.contains(name); }
    // The station's are all of them.
    int starsOf(const QString& name);
    Q_INVOKABLE void refresh();

    // Shows a game as it was left. Any other name shows the first game.
    void open(const QString& name);
    // To the station, if the player came from there.
    Q_INVOKABLE bool back();
    // Opens the code in that text in its own game, or offers a choice. It gives what is wrong, or
    // nothing.
    Q_INVOKABLE QString paste(const QString& text);
    Q_INVOKABLE void play(const QString& game, const QString& code);
    Q_INVOKABLE void playDay(const QString& game, int day);
    // So that the player hears the volume.
    Q_INVOKABLE void sampleSound() { emit sounded(audio::Sound::Coupling); }
    Q_INVOKABLE void setOption(const QString& key, bool on) { m_settings.setValue(key, on); }

    // Makes the games anew from their saves. Nothing may hold on to their models.
    void reload();
    void retranslate();

signals:
    void changed();
    void choiceWanted();
    void sounded(audio::Sound sound);

private:
    const GameInfo* infoOf(const QString& name) const;
    void enter(const QString& door);
    void showOptions();

    const Catalogue m_games;
    SaveFolder& m_saves;
    Settings& m_settings;
    StationModel m_station;
    RewardNews m_news;
    RowModel m_entries;
    RowModel m_doors;
    RowModel m_options;
    RowModel m_choices;
    std::map<QString, std::unique_ptr<GameModel>> m_models;
    QString m_current;
    bool m_fromStation = false;
};
