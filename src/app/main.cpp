#include "app/application.h"
#include "app/quit_signals.h"

#include <QGuiApplication>

namespace {

// Read before any display is opened, so that help and complaints need none.
core::Result<Launch, flags::Status> launchFrom(int argc, char** argv)
{
    const QCoreApplication core(argc, argv);
    const Language english;
    return readLaunch(QCoreApplication::arguments());
}

} // namespace

int main(int argc, char* argv[])
{
    QCoreApplication::setApplicationName(QStringLiteral("shunting-yard"));
    const auto launch = launchFrom(argc, argv);
    if (!launch) {
        return static_cast<int>(launch.error());
    }

    const QGuiApplication gui(argc, argv);
    quitOnSignals();
    const Application application(*launch);
    if (application.window() == nullptr) {
        flags::warn("the window could not be loaded; are all of Qt's QML modules installed?");
        return static_cast<int>(flags::Status::Failed);
    }
    return QGuiApplication::exec();
}
