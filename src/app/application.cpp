#include "app/application.h"

#include <QGuiApplication>
#include <QQmlExtensionPlugin>
#include <QRandomGenerator>
#include <QStandardPaths>

Q_IMPORT_QML_PLUGIN(ShuntingYardPlugin)

Folders Folders::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

Application::Application(const Launch& launch, const Folders& folders)
    : m_settings(QDir(folders.settings).filePath("settings.ini")),
      m_language(m_settings, launch.language), m_saves(folders.saves), m_notices(m_saves),
      m_game(m_saves, m_settings)
{
    QObject::connect(&m_language, &LanguageChoice::changed, &m_engine, [this] { retranslate(); });
    retranslate();
    open(launch);
    connectSounds();

    // A phone may end a suspended app without another word.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_saves,
                     [this](Qt::ApplicationState state) {
                         if (state == Qt::ApplicationSuspended || state == Qt::ApplicationHidden) {
                             m_saves.flush();
                             m_settings.flush();
                         }
                     });

    m_engine.addImportPath(QStringLiteral(":/qt/qml"));
    m_engine.setInitialProperties({{"game", QVariant::fromValue(&m_game)},
                                   {"settings", QVariant::fromValue(&m_settings)},
                                   {"language", QVariant::fromValue(&m_language)},
                                   {"notices", QVariant::fromValue(&m_notices)}});
    m_engine.load(QUrl(QStringLiteral("qrc:/qt/qml/ShuntingYard/Main.qml")));
}

QQuickWindow* Application::window() const
{
    return qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
}

void Application::open(const Launch& launch)
{
    YardLibrary& library = *m_game.library();
    if (launch.yard) {
        library.playOwnYard(*launch.yard);
    } else if (launch.seed || launch.level) {
        library.startRun(launch.seed.value_or(QRandomGenerator::global()->generate64()),
                         launch.level.value_or(1));
    } else {
        library.resume();
    }
}

void Application::connectSounds()
{
    const auto play = [this](audio::Sound sound) {
        if (m_settings.sound()) {
            m_speaker.play(sound);
        }
    };
    QObject::connect(&yard(), &YardModel::refused, &m_game,
                     [play] { play(audio::Sound::Refusal); });
    QObject::connect(&yard(), &YardModel::stepped, &m_game,
                     [this, play](const std::vector<yard::Move>& moves) {
                         if (!moves.empty()) {
                             play(yard::isSolved(yard().state()) ? audio::Sound::Departure
                                                                 : audio::Sound::Coupling);
                         }
                     });
}

void Application::retranslate()
{
    QGuiApplication::setLayoutDirection(m_language.isRightToLeft() ? Qt::RightToLeft
                                                                   : Qt::LeftToRight);
    m_game.retranslate();
    emit m_notices.changed();
    m_engine.retranslate();
}
