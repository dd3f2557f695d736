#include "app/arguments.h"
#include "app/display.h"
#include "app/program.h"
#include "app/quit_signals.h"

#include <QGuiApplication>
#include <QIcon>

namespace {

// Read before any display is opened, so that help and complaints need none.
core::Result<Opening, flags::Status> openingFrom([[maybe_unused]] int argc,
                                                 [[maybe_unused]] char** argv)
{
#if defined(Q_OS_ANDROID) || defined(Q_OS_IOS)
    return Opening{};
#else
    return readOpening(argumentsOf(argc, argv));
#endif
}

} // namespace

int main(int argc, char* argv[])
{
    QCoreApplication::setApplicationName(QStringLiteral("shunting-yard"));
    const auto opening = openingFrom(argc, argv);
    if (!opening) {
        return flags::exitCodeFor(opening.error());
    }

    const auto gui = openDisplay(argc, argv);
    QGuiApplication::setDesktopFileName(QStringLiteral(YARD_APP_ID));
    QGuiApplication::setWindowIcon(QIcon(QStringLiteral(":/icon.svg")));
    quitOnSignals();
    const Program program(*opening);
    if (program.window() == nullptr) {
        flags::warn("the window could not be loaded; are all of Qt's QML modules installed?");
        return static_cast<int>(flags::Status::Failed);
    }
    // Or Qt would abort on a display that it cannot draw on.
    QObject::connect(
        program.window(), &QQuickWindow::sceneGraphError, gui.get(),
        [](QQuickWindow::SceneGraphError, const QString& cause) {
            QGuiApplication::exit(static_cast<int>(flags::reject(
                "the window cannot be drawn; try QT_QUICK_BACKEND=software. " + cause)));
        },
        Qt::QueuedConnection);
    return QGuiApplication::exec();
}
