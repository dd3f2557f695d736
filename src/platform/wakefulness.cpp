#include "platform/wakefulness.h"

#include <QCoreApplication>

#if defined(Q_OS_ANDROID)
#include <QJniObject>
#elif defined(Q_OS_WIN)
#include <qt_windows.h>
#elif defined(YARD_HAS_DBUS)
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCall>
#endif

Wakefulness::Wakefulness(QObject* parent) : QObject(parent)
{
    keepAwake(true);
}

Wakefulness::~Wakefulness()
{
    keepAwake(false);
}

// Apple's systems have theirs in wakefulness_apple.mm.
#ifndef Q_OS_DARWIN
void Wakefulness::keepAwake([[maybe_unused]] bool isWanted)
{
#if defined(Q_OS_ANDROID)
    QNativeInterface::QAndroidApplication::runOnAndroidMainThread([isWanted] {
        constexpr jint keepScreenOn = 0x80;
        const QJniObject activity = QNativeInterface::QAndroidApplication::context();
        activity.callObjectMethod("getWindow", "()Landroid/view/Window;")
            .callMethod<void>(isWanted ? "addFlags" : "clearFlags", "(I)V", keepScreenOn);
    });
#elif defined(Q_OS_WIN)
    SetThreadExecutionState(isWanted ? ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED
                                     : ES_CONTINUOUS);
#elif defined(YARD_HAS_DBUS)
    // The wish ends with the connection that made it, so no answer need be waited for.
    const QString name = QStringLiteral("wakefulness");
    if (isWanted) {
        QDBusMessage call = QDBusMessage::createMethodCall(
            "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
            "org.freedesktop.ScreenSaver", "Inhibit");
        QDBusConnection::connectToBus(QDBusConnection::SessionBus, name)
            .asyncCall(call << QCoreApplication::applicationName() << tr("Following a job"));
    } else {
        QDBusConnection::disconnectFromBus(name);
    }
#endif
}
#endif
