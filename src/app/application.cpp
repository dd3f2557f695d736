#include "app/application.h"

#include <QQmlExtensionPlugin>
#include <QRandomGenerator>

Q_IMPORT_QML_PLUGIN(ShuntingYardPlugin)

Application::Application(const Launch& launch)
{
    if (!launch.language.isEmpty()) {
        m_language.use(launch.language);
    }
    m_yard.startRun(launch.seed.value_or(QRandomGenerator::global()->generate64()),
                    launch.level.value_or(1));

    m_engine.addImportPath(QStringLiteral(":/qt/qml"));
    m_engine.setInitialProperties({{"yard", QVariant::fromValue(&m_yard)}});
    m_engine.load(QUrl(QStringLiteral("qrc:/qt/qml/ShuntingYard/Main.qml")));
}

QQuickWindow* Application::window() const
{
    return qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
}
