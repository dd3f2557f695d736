// What a launch is held against: an empty Qt Quick Controls window, which ends at its first frame.
#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickWindow>

#include <cstdio>
#include <cstdlib>

int main(int argc, char* argv[])
{
    const QGuiApplication gui(argc, argv);
    QQmlApplicationEngine engine;
    engine.loadData("import QtQuick.Controls\n"
                    "ApplicationWindow { width: 1280; height: 800; visible: true }");
    const auto* window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
    if (window == nullptr) {
        return 1;
    }
    QObject::connect(window, &QQuickWindow::frameSwapped, [] {
        std::puts("ready");
        std::fflush(stdout);
        std::_Exit(0);
    });
    return QGuiApplication::exec();
}
