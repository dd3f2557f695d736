#include "shell/keyboard.h"

#include "core/typed_text.h"

#include <string_view>

namespace {

QString letterAt([[maybe_unused]] quint32 scanCode)
{
#if defined(Q_OS_DARWIN) || defined(Q_OS_ANDROID)
    return {};
#else
    // A PC keyboard by scan code. X11 and Wayland add 8 to it.
    constexpr std::string_view keys = "  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
#ifndef Q_OS_WIN
    scanCode -= 8;
#endif
    return scanCode < keys.size() ? QString(QChar::fromLatin1(keys[scanCode])).trimmed()
                                  : QString();
#endif
}

} // namespace

QPointF Keyboard::stepOf(int key)
{
    return QPoint(key == Qt::Key_Left    ? -1
                  : key == Qt::Key_Right ? 1
                                         : 0,
                  key == Qt::Key_Up     ? -1
                  : key == Qt::Key_Down ? 1
                                        : 0);
}

QString Keyboard::letterOf(int key, const QString& text, quint32 scanCode)
{
    if ((key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_0 && key <= Qt::Key_9)) {
        return {QChar(key)};
    }
    if (const auto digit = core::readUnsigned(text.toStdString())) {
        return QString::number(*digit);
    }
    return letterAt(scanCode);
}
