#pragma once

#include "session/game_model.h"
#include "shell/reward_news.h"
#include "station/station_model.h"

#include <map>

// The games of a catalogue, the station and the map: which is in sight, and the ways between them.
// Each game is made when it is first wanted.
class GameHost : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // A game's name, or the station's or the map's.
    Q_PROPERTY(QString current READ current WRITE open NOTIFY changed)
    // What was in sight before the map, or nothing.
    Q_PROPERTY(QString beforeMap MEMBER m_beforeMap NOTIFY changed)
    Q_PROPERTY(int stars READ stars NOTIFY changed)
    Q_PROPERTY(StationModel* station READ station CONSTANT)
    Q_PROPERTY(RewardNews* news READ news CONSTANT)
    // The games that have a daily puzzle, as of the last refresh(). Roles: name, title, standing,
    // stars.
    Q_PROPERTY(RowModel* dailies READ dailies CONSTANT)
    // The station's games from left to right. Roles: name, title, blurb, stars, picture, sign.
    Q_PROPERTY(RowModel* doors READ doors CONSTANT)
    // What stands for each of them on the map.
    Q_PROPERTY(QStringList buildings READ buildings CONSTANT)
    // The games' own settings. Roles: key, title, detail, on.
    Q_PROPERTY(RowModel* options READ options CONSTANT)
    // The codes of a pasted text that has several. Roles: game, title, glyph, code.
    Q_PROPERTY(RowModel* choices READ choices CONSTANT)

public:
    static constexpr QLatin1String stationName{"station"};
    static constexpr QLatin1String mapName{"map"};

    GameHost(Catalogue games, SaveFolder& saves, Settings& settings, QObject* parent = nullptr);

    static bool isAPlace(const QString& name) { return name == stationName || name == mapName; }
    static QStringList namesOf(const Catalogue& games);
    static SaveKinds savesOf(const Catalogue& games);

    QString current() const { return m_current; }
    StationModel* station() { return &m_station; }
    RewardNews* news() { return &m_news; }
    RowModel* dailies() { return &m_dailies; }
    Q_INVOKABLE DailyCalendar* calendarOf(const QString& game) { return modelOf(game)->daily(); }
    QStringList buildings() const;
    RowModel* doors() { return &m_doors; }
    RowModel* options() { return &m_options; }
    RowModel* choices() { return &m_choices; }

    // These two give nothing for the station or the map.
    Q_INVOKABLE GameModel* modelOf(const QString& name);
    Q_INVOKABLE QString titleOf(const QString& name) const;
    Q_INVOKABLE QString screenOf(const QString& name) const;
    Q_INVOKABLE QString sheetsOf(const QString& name) const
    {
        return screenOf(name).replace("Screen", "Sheets");
    }
    bool isMade(const QString& name) const { return m_models.contains(name); }
    int stars();
    Q_INVOKABLE int starsOf(const QString& game);
    Q_INVOKABLE void refresh();

    // Shows a game as it was left. Any other name shows the first game.
    void open(const QString& name);
    // Goes up one step: to the station if the player came from there, and else to the map. False on
    // the map.
    Q_INVOKABLE bool back();
    // Opens the code in that text in its own game, or offers a choice. It gives what is wrong, or
    // nothing.
    Q_INVOKABLE QString paste(const QString& text);
    // `code` may have a solution's code after it.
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
    void showOptions();

    const Catalogue m_games;
    SaveFolder& m_saves;
    Settings& m_settings;
    StationModel m_station;
    RewardNews m_news;
    RowModel m_dailies;
    RowModel m_doors;
    RowModel m_options;
    RowModel m_choices;
    std::map<QString, std::unique_ptr<GameModel>> m_models;
    QString m_current;
    QString m_beforeMap;
    bool m_fromStation = false;
};
