#include "scene/platform.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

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
    if (event->type() == QEvent::ApplicationPaletteChange &&
        watched == QCoreApplication::instance()) {
        emit changed();
    }
    return false;
}
