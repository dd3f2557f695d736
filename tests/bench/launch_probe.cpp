// Starts as the game does, and ends at its first frame that can be played.
#include "app/application.h"

#include <QGuiApplication>

#include <cstdio>
#include <cstdlib>

int main(int argc, char* argv[])
{
    QCoreApplication::setApplicationName(QStringLiteral("shunting-yard"));
    const auto launch = readLaunch({argv, argv + argc});
    if (!launch) {
        return 2;
    }
    const QGuiApplication gui(argc, argv);
    Application application(*launch);
    std::atomic<bool> playable = false;
    QObject::connect(application.window(), &QQuickWindow::afterAnimating, [&] {
        playable = !application.yard().isPreparing() &&
                   !(application.games().hasMaze() && application.maze().maze()->isBusy());
    });
    QObject::connect(application.window(), &QQuickWindow::frameSwapped, [&] {
        if (playable) {
            std::puts("ready");
            std::fflush(stdout);
            std::_Exit(0);
        }
    });
    return QGuiApplication::exec();
}
