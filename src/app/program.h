#pragma once

#include "app/opening.h"
#include "audio/speaker.h"
#include "shell/game_host.h"
#include "shell/language_choice.h"
#include "shell/progress_keeper.h"

#include <QQmlEngine>
#include <QQuickWindow>

// Where a player's things are kept.
struct Folders {
    QString saves;
    QString settings;

    // Qt's standard places for this user.
    static Folders standard();
};

// The whole game: its storage, its models, and the window that shows them.
class Program {
public:
    explicit Program(const Opening& opening, const Folders& folders = Folders::standard());

    // Null if the QML could not be loaded.
    QQuickWindow* window() const;
    GameHost& host() { return m_host; }
    SaveFolder& saves() { return m_saves; }
    Settings& settings() { return m_settings; }
    const Speaker& speaker() const { return m_speaker; }

private:
    void open(const Opening& opening);
    void reload();
    void retranslate();

    Settings m_settings;
    LanguageChoice m_language;
    SaveFolder m_saves;
    Notices m_notices;
    Speaker m_speaker;
    ProgressKeeper m_progress;
    GameHost m_host;
    // Not a QQmlApplicationEngine, whose file selector slows each change of picture.
    QQmlEngine m_engine;
    // Last, so that it goes before the models that it reads.
    std::unique_ptr<QObject> m_window;
};
