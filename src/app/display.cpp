#include "app/display.h"

#include "flags/flags.h"

#include <cstdlib>

namespace {

QtMessageHandler usualHandler = nullptr;

// Qt has logged the cause by the time it gives up. Its last word is only advice to reinstall.
void exitInPlaceOfAbort(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (type == QtFatalMsg) {
        std::_Exit(static_cast<int>(flags::reject(
            "the display cannot be opened; check DISPLAY, WAYLAND_DISPLAY and QT_QPA_PLATFORM. "
            "shunting-yard-cli needs no display")));
    }
    usualHandler(type, context, message);
}

} // namespace

std::unique_ptr<QGuiApplication> openDisplay(int& argc, char** argv)
{
    usualHandler = qInstallMessageHandler(exitInPlaceOfAbort);
    auto gui = std::make_unique<QGuiApplication>(argc, argv);
    qInstallMessageHandler(usualHandler);
    return gui;
}
