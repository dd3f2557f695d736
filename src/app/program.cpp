#include "app/program.h"

#include "app/catalogue.h"
#include "app/window_habits.h"
#include "shell/pasted_codes.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QQmlComponent>
#include <QQmlExtensionPlugin>
#include <QQuickItem>
#include <QStandardPaths>
#include <QtConcurrentRun>

Q_IMPORT_QML_PLUGIN(ShuntingYardPlugin)

Folders Folders::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

Program::Program(const Opening& opening, const Folders& folders)
    : m_settings(QDir(folders.settings).filePath("settings.ini")),
      m_language(m_settings, opening.language), m_saves(folders.saves), m_notices(m_saves),
      m_progress(m_saves, m_settings, m_notices, GameHost::savesOf(catalogue())),
      m_host(catalogue(), m_saves, m_settings)
{
    // Listing the system's fonts is slow, and another core can do it meanwhile.
    QFuture<void> fonts = QtConcurrent::run([] { QFontDatabase::families(); });

    QObject::connect(&m_language, &LanguageChoice::changed, &m_engine, [this] { retranslate(); });
    QObject::connect(&m_progress, &ProgressKeeper::replaced, &m_engine, [this] { reload(); });
    QObject::connect(&m_settings, &Settings::cannotWrite, &m_saves,
                     [this] { emit m_saves.trouble(SaveFolder::Trouble::CannotWrite, {}); });
    QObject::connect(&m_host, &GameHost::sounded, &m_engine, [this](audio::Sound sound) {
        if (m_settings.sound() && m_settings.volume() > 0) {
            m_speaker.play(sound, m_settings.volume() / 100.0);
        }
    });
    retranslate();
    open(opening);

    // A phone may end a suspended app without another word.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_saves,
                     [this](Qt::ApplicationState state) {
                         if (state == Qt::ApplicationSuspended || state == Qt::ApplicationHidden) {
                             m_saves.flush();
                             m_settings.flush();
                         }
                     });

    m_engine.addImportPath(QStringLiteral(":/qt/qml"));
    const WindowHabits::Place place = WindowHabits::placeIn(m_settings);
    QQmlComponent main(&m_engine, QUrl(QStringLiteral("qrc:/qt/qml/ShuntingYard/Main.qml")));
    // The first screen's types load on the engine's own thread while this one opens the window.
    const QQmlComponent firstScreen(&m_engine,
                                    main.url().resolved(m_host.screenOf(m_host.current())),
                                    QQmlComponent::Asynchronous);
    m_window.reset(
        main.createWithInitialProperties({{"width", place.area.width()},
                                          {"height", place.area.height()},
                                          {"games", QVariant::fromValue(&m_host)},
                                          {"settings", QVariant::fromValue(&m_settings)},
                                          {"language", QVariant::fromValue(&m_language)},
                                          {"progress", QVariant::fromValue(&m_progress)},
                                          {"notices", QVariant::fromValue(&m_notices)}}));
    fonts.waitForFinished();
    if (main.isError()) {
        qWarning().noquote() << main.errorString();
    }
    if (window() != nullptr) {
        QObject::connect(&m_engine, &QQmlEngine::quit, window(), &QWindow::close,
                         Qt::QueuedConnection);
        (new WindowHabits(*window(), m_settings))->show(place);
    }
}

QQuickWindow* Program::window() const
{
    return qobject_cast<QQuickWindow*>(m_window.get());
}

void Program::reload()
{
    qDeleteAll(window()->findChild<QQuickItem*>("screens")->childItems());
    m_host.reload();
    if (m_language.chosen().isEmpty()) {
        m_language.choose(m_settings.language());
    }
}

void Program::open(const Opening& opening)
{
    GameModel* game = m_host.modelOf(opening.game);
    if (game != nullptr && !opening.code.isEmpty()) {
        PastedCodes::open(opening.code, *game);
    } else if (game != nullptr && (opening.seed || opening.level)) {
        game->launch(opening.seed, opening.level);
    }
    m_host.open(opening.game.isEmpty() ? m_settings.lastGame() : opening.game);
}

void Program::retranslate()
{
    QGuiApplication::setLayoutDirection(m_language.isRightToLeft() ? Qt::RightToLeft
                                                                   : Qt::LeftToRight);
    m_host.retranslate();
    emit m_notices.changed();
    m_engine.retranslate();
}
