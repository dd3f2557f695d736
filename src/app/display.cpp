#include "app/display.h"

#include "flags/flags.h"

#include <cstdlib>

#ifdef Q_OS_WIN
#include <QLibrary>
#include <QQuickWindow>

#include <d3dcompiler.h>
#endif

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

#ifdef Q_OS_WIN
// Qt compiles its shaders when it first draws, and leaves the window blank if that fails. Wine 8's
// compiler lacks packoffset, which all of them use.
bool canCompileShaders()
{
    const auto compile = reinterpret_cast<pD3DCompile>(
        QLibrary::resolve(QStringLiteral("d3dcompiler_47"), "D3DCompile"));
    constexpr std::string_view shader = "cbuffer b : register(b0) { float4 c : packoffset(c0); };"
                                        "float4 main() : SV_Target { return c; }";
    ID3DBlob* code = nullptr;
    if (compile == nullptr || FAILED(compile(shader.data(), shader.size(), nullptr, nullptr,
                                             nullptr, "main", "ps_5_0", 0, 0, &code, nullptr))) {
        return false;
    }
    code->Release();
    return true;
}
#endif

} // namespace

std::unique_ptr<QGuiApplication> openDisplay(int& argc, char** argv)
{
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    // On other desktops than GTK's, Qt 6.4 would use a file dialog of its own, which writes over a
    // file without asking. GTK itself ends the program if it has no display.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORMTHEME") &&
        !(qEnvironmentVariableIsEmpty("DISPLAY") &&
          qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))) {
        qputenv("QT_QPA_PLATFORMTHEME", "gtk3");
    }
#endif
    usualHandler = qInstallMessageHandler(exitInPlaceOfAbort);
    auto gui = std::make_unique<QGuiApplication>(argc, argv);
    qInstallMessageHandler(usualHandler);
#ifdef Q_OS_WIN
    if (qEnvironmentVariableIsEmpty("QSG_RHI_BACKEND") && !canCompileShaders()) {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    }
#endif
    return gui;
}
