#include "app/application.h"

#include "app/sounds.h"

#include <QGuiApplication>
#include <QQmlExtensionPlugin>
#include <QQuickItem>
#include <QRandomGenerator>
#include <QStandardPaths>

Q_IMPORT_QML_PLUGIN(ShuntingYardPlugin)

namespace {

std::uint64_t seedOf(const Launch& launch)
{
    return launch.seed.value_or(QRandomGenerator::global()->generate64());
}

} // namespace

Folders Folders::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

Application::Application(const Launch& launch, const Folders& folders)
    : m_settings(QDir(folders.settings).filePath("settings.ini")),
      m_language(m_settings, launch.language), m_saves(folders.saves), m_notices(m_saves),
      m_progress(m_saves, m_settings, m_notices, Games::saveKinds())
{
    QObject::connect(&m_language, &LanguageChoice::changed, &m_engine, [this] { retranslate(); });
    QObject::connect(&m_progress, &ProgressKeeper::replaced, &m_engine, [this] { reload(); });
    QObject::connect(&m_settings, &Settings::cannotWrite, &m_saves,
                     [this] { emit m_saves.trouble(SaveFolder::Trouble::CannotWrite, {}); });
    makeGames(launch);
    retranslate();

    // A phone may end a suspended app without another word.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_saves,
                     [this](Qt::ApplicationState state) {
                         if (state == Qt::ApplicationSuspended || state == Qt::ApplicationHidden) {
                             m_saves.flush();
                             m_settings.flush();
                         }
                     });

    m_engine.addImportPath(QStringLiteral(":/qt/qml"));
    m_engine.setInitialProperties({{"games", QVariant::fromValue(m_games.get())},
                                   {"settings", QVariant::fromValue(&m_settings)},
                                   {"language", QVariant::fromValue(&m_language)},
                                   {"progress", QVariant::fromValue(&m_progress)},
                                   {"notices", QVariant::fromValue(&m_notices)}});
    m_engine.load(QUrl(QStringLiteral("qrc:/qt/qml/ShuntingYard/Main.qml")));
}

QQuickWindow* Application::window() const
{
    return qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
}

void Application::makeGames(const Launch& launch)
{
    m_games = std::make_unique<Games>(m_saves, m_settings);
    open(launch);
    connectSounds(*m_games, [this](audio::Sound sound) {
        if (m_settings.sound()) {
            m_speaker.play(sound);
        }
    });
}

void Application::reload()
{
    auto* screens = window()->findChild<QQuickItem*>("screens");
    qDeleteAll(screens->childItems());
    const std::unique_ptr<Games> old = std::move(m_games);
    makeGames({});
    window()->setProperty("games", QVariant::fromValue(m_games.get()));
    QMetaObject::invokeMethod(screens, "show");
    if (m_language.chosen().isEmpty()) {
        m_language.choose(m_settings.language());
    }
}

void Application::open(const Launch& launch)
{
    const bool namesYard = launch.yard || launch.seed || launch.level;
    const QString name = !launch.game.isEmpty() ? launch.game
                         : namesYard            ? QString(Games::yardName)
                                                : m_settings.lastGame();
    if (name == Games::mazeName) {
        openMaze(launch);
    } else if (name == Games::nodesName) {
        openNodes(launch);
    } else if (name == Games::digName) {
        openDig(launch);
    } else {
        openYard(launch);
    }
    m_games->open(name);
}

void Application::openYard(const Launch& launch)
{
    if (launch.yard) {
        game().library()->playOwnYard(*launch.yard);
    } else if (launch.seed || launch.level) {
        game().library()->startRun(seedOf(launch), launch.level.value_or(1));
    }
}

void Application::openMaze(const Launch& launch)
{
    if (launch.board) {
        maze().play(*launch.board);
    } else if (launch.seed || launch.level) {
        maze().library()->deal(seedOf(launch), launch.level.value_or(1));
        maze().setEditing(false);
    }
}

void Application::openNodes(const Launch& launch)
{
    if (launch.lamps) {
        nodes().play(*launch.lamps);
    } else if (launch.seed || launch.level) {
        nodes().start(seedOf(launch), launch.level.value_or(1));
    }
}

void Application::openDig(const Launch& launch)
{
    if (launch.site) {
        dig().play(*launch.site);
    } else if (launch.level) {
        dig().openDig(*launch.level);
    } else if (launch.seed) {
        dig().dealEndless(*launch.seed);
    }
}

void Application::retranslate()
{
    QGuiApplication::setLayoutDirection(m_language.isRightToLeft() ? Qt::RightToLeft
                                                                   : Qt::LeftToRight);
    m_games->retranslate();
    emit m_notices.changed();
    m_engine.retranslate();
}
