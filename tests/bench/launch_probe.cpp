// Starts as the game does, and ends at its first frame that can be played.
#include "app/program.h"

#include <QGuiApplication>

#include <cstdio>
#include <cstdlib>

int main(int argc, char* argv[])
{
    QCoreApplication::setApplicationName(QStringLiteral("shunting-yard"));
    const auto opening = readOpening({argv, argv + argc});
    if (!opening) {
        return 2;
    }
    const QGuiApplication gui(argc, argv);
    Program program(*opening);
    std::atomic<bool> playable = false;
    QObject::connect(program.window(), &QQuickWindow::afterAnimating, [&] {
        const GameModel* game = program.host().modelOf(program.host().current());
        playable = game == nullptr || game->status().waitingFor.isEmpty();
    });
    QObject::connect(program.window(), &QQuickWindow::frameSwapped, [&] {
        if (playable) {
            std::puts("ready");
            std::fflush(stdout);
            std::_Exit(0);
        }
    });
    return QGuiApplication::exec();
}
