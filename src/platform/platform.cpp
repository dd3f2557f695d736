#include "platform/platform.h"

#include <QClipboard>
#include <QFontInfo>
#include <QGuiApplication>
#include <QPalette>
#include <QQmlProperty>
#include <QStandardPaths>
#include <QStyleHints>
#include <QWindow>

#ifdef Q_OS_ANDROID
#include <QJniObject>
#endif

#include <algorithm>

Platform::Platform(QObject* parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            &Platform::changed);
#endif
}

bool Platform::isDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    const QPalette palette = QGuiApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

qreal Platform::textScale()
{
#ifdef Q_OS_ANDROID
    const QJniObject context = QNativeInterface::QAndroidApplication::context();
    const qreal scale =
        context.callObjectMethod("getResources", "()Landroid/content/res/Resources;")
            .callObjectMethod("getConfiguration", "()Landroid/content/res/Configuration;")
            .getField<jfloat>("fontScale");
#else
    // No system's usual font is larger than this.
    constexpr qreal usualPixels = 17;
    const qreal scale = QFontInfo(QGuiApplication::font()).pixelSize() / usualPixels;
#endif
    return std::clamp(scale, 1.0, 2.0);
}

void Platform::setInsets(QMargins insets)
{
    m_insets = insets;
    emit changed();
}

void Platform::watch([[maybe_unused]] QObject* window)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    // Qt would pad the window's content but not its popups, so the game keeps clear of both itself.
    for (const char* padding : {"leftPadding", "topPadding", "rightPadding", "bottomPadding"}) {
        QQmlProperty::write(window, padding, 0);
    }
    if (const auto* watched = qobject_cast<QWindow*>(window)) {
        connect(watched, &QWindow::safeAreaMarginsChanged, this, &Platform::setInsets);
        setInsets(watched->safeAreaMargins());
    }
#endif
}

QUrl Platform::inDocuments(const QString& name)
{
    return QUrl::fromLocalFile(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) +
                               u'/' + name);
}

void Platform::copy(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
}

QString Platform::pasted()
{
    return QGuiApplication::clipboard()->text();
}

bool Platform::eventFilter(QObject* watched, QEvent* event)
{
    // Android tells of no change to its text size, but the player must leave the game to make one.
    const QEvent::Type type = event->type();
    if (watched == QCoreApplication::instance() &&
        (type == QEvent::ApplicationPaletteChange || type == QEvent::ApplicationFontChange ||
         type == QEvent::ApplicationStateChange)) {
        emit changed();
    }
    return false;
}
