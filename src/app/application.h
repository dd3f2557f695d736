#pragma once

#include "app/launch.h"
#include "audio/speaker.h"
#include "models/games.h"
#include "shell/language_choice.h"
#include "shell/notices.h"
#include "shell/progress_keeper.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

// Where a player's things are kept.
struct Folders {
    QString saves;
    QString settings;

    // Qt's standard places for this user.
    static Folders standard();
};

// The whole game: its storage, its models, and the window that shows them.
class Application {
public:
    explicit Application(const Launch& launch, const Folders& folders = Folders::standard());

    // Null if the QML could not be loaded.
    QQuickWindow* window() const;
    YardGame& game() { return *m_games->yard(); }
    YardModel& yard() { return *game().yard(); }
    MazeGame& maze() { return *m_games->maze(); }
    NodesModel& nodes() { return *m_games->nodes(); }
    DigModel& dig() { return *m_games->dig(); }
    StationModel& station() { return *m_games->station(); }
    Games& games() { return *m_games; }
    SaveFolder& saves() { return m_saves; }
    ProgressKeeper& progress() { return m_progress; }
    Settings& settings() { return m_settings; }

private:
    void makeGames(const Launch& launch);
    void reload();
    void open(const Launch& launch);
    void openYard(const Launch& launch);
    void openMaze(const Launch& launch);
    void openNodes(const Launch& launch);
    void openDig(const Launch& launch);
    void retranslate();

    Settings m_settings;
    LanguageChoice m_language;
    SaveFolder m_saves;
    Notices m_notices;
    Speaker m_speaker;
    ProgressKeeper m_progress;
    std::unique_ptr<Games> m_games;
    // Last, so that the window goes before the models that it reads.
    QQmlApplicationEngine m_engine;
};
