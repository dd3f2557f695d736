#include "platform/platform.h"

#include "platform/accessibles.h"
#include "text/text_file.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QFontInfo>
#include <QGuiApplication>
#include <QInputMethod>
#include <QPalette>
#include <QQmlProperty>
#include <QStandardPaths>
#include <QStyleHints>
#include <QWindow>

#ifdef Q_OS_ANDROID
#include <QJniObject>
#endif

#include <algorithm>

namespace {

#ifdef Q_OS_ANDROID
QJniObject androidConfiguration()
{
    const QJniObject context = QNativeInterface::QAndroidApplication::context();
    return context.callObjectMethod("getResources", "()Landroid/content/res/Resources;")
        .callObjectMethod("getConfiguration", "()Landroid/content/res/Configuration;");
}
#endif

// The size of the system's font for a user who has not changed it. Linux has no one size, so there
// it is that of the game's own text, which then grows with any larger one.
#if defined(Q_OS_WIN)
constexpr qreal usualFontPixels = 12;
#elif defined(Q_OS_IOS)
constexpr qreal usualFontPixels = 17;
#elif defined(Q_OS_MACOS)
constexpr qreal usualFontPixels = 13;
#elif !defined(Q_OS_ANDROID)
constexpr qreal usualFontPixels = 15;
#endif

QRectF keyboardRectangle()
{
    const QInputMethod* method = QGuiApplication::inputMethod();
    const QRectF area = method->isVisible() ? method->keyboardRectangle() : QRectF();
#if defined(Q_OS_ANDROID)
    // Against Qt's documentation, it is in the screen's own pixels here.
    const qreal ratio = qGuiApp->devicePixelRatio();
    return {area.topLeft() / ratio, area.size() / ratio};
#elif defined(Q_OS_WIN)
    // And here it is not relative to the window, which Windows keeps clear itself.
    Q_UNUSED(area)
    return {};
#else
    return area;
#endif
}

} // namespace

Platform::Platform(QObject* parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            &Platform::changed);
#endif
#ifdef Q_OS_ANDROID
    // The bars lie on our dark green in both themes, and Qt colours their icons by this.
    QGuiApplication::styleHints()->setColorScheme(Qt::ColorScheme::Dark);
#endif
    for (const auto signal :
         {&QInputMethod::visibleChanged, &QInputMethod::keyboardRectangleChanged}) {
        connect(QGuiApplication::inputMethod(), signal, this,
                [this] { setKeyboard(keyboardRectangle()); });
    }
}

bool Platform::isDark()
{
#ifdef Q_OS_ANDROID
    constexpr jint nightMask = 0x30;
    constexpr jint night = 0x20;
    return (androidConfiguration().getField<jint>("uiMode") & nightMask) == night;
#else
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    const QPalette palette = QGuiApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness();
#endif
}

bool Platform::isPhone()
{
#if defined(Q_OS_ANDROID) || defined(Q_OS_IOS)
    return true;
#else
    return false;
#endif
}

bool Platform::shares()
{
#ifdef Q_OS_ANDROID
    return true;
#else
    return false;
#endif
}

qreal Platform::textScale()
{
#ifdef Q_OS_ANDROID
    const qreal scale = androidConfiguration().getField<jfloat>("fontScale");
#else
    const qreal scale = QFontInfo(QGuiApplication::font()).pixelSize() / usualFontPixels;
#endif
    return std::clamp(scale, 1.0, 2.0);
}

void Platform::setInsets(QMargins insets)
{
    m_insets = insets;
    emit changed();
}

qreal Platform::keyboardTop() const
{
    return m_keyboard.isEmpty() ? qInf() : m_keyboard.top();
}

void Platform::setKeyboard(QRectF keyboard)
{
    m_keyboard = keyboard;
    emit keyboardChanged();
}

void Platform::watch([[maybe_unused]] QObject* window)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    // Qt would pad the window's content but not its popups, so the game keeps clear of both itself.
    for (const char* padding : {"leftPadding", "topPadding", "rightPadding", "bottomPadding"}) {
        QQmlProperty::write(window, padding, 0);
    }
    if (auto* watched = qobject_cast<QWindow*>(window)) {
#if defined(Q_OS_ANDROID) || defined(Q_OS_IOS)
        watched->setFlag(Qt::ExpandedClientAreaHint);
#endif
        connect(watched, &QWindow::safeAreaMarginsChanged, this, &Platform::setInsets);
        setInsets(watched->safeAreaMargins());
    }
#endif
}

void Platform::relayScrolling(QQuickItem* scroller)
{
    const QObjectList all = accessiblesIn(*scroller);
    for (const QObject* each : all.mid(1)) {
        for (const char* signal : {SIGNAL(scrollUpAction()), SIGNAL(scrollDownAction())}) {
            connect(each, signal, all.first(), signal, Qt::UniqueConnection);
        }
    }
}

QString Platform::font(const QStringList& families)
{
    const auto found = std::find_if(families.begin(), families.end(), QFontDatabase::hasFamily);
    return found != families.end() ? *found : QGuiApplication::font().family();
}

QUrl Platform::inDocuments(const QString& name)
{
    return QUrl::fromLocalFile(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) +
                               u'/' + name);
}

QString Platform::nameOf(const QUrl& file)
{
    return TextFile::nameOf(file);
}

void Platform::copy(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
}

void Platform::share([[maybe_unused]] const QString& text)
{
#ifdef Q_OS_ANDROID
    const auto string = [](const QString& value) { return QJniObject::fromString(value); };
    const QJniObject send("android/content/Intent", "(Ljava/lang/String;)V",
                          string("android.intent.action.SEND").object<jstring>());
    send.callObjectMethod("setType", "(Ljava/lang/String;)Landroid/content/Intent;",
                          string("text/plain").object<jstring>());
    send.callObjectMethod(
        "putExtra", "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
        string("android.intent.extra.TEXT").object<jstring>(), string(text).object<jstring>());
    const QJniObject chooser = QJniObject::callStaticObjectMethod(
        "android/content/Intent", "createChooser",
        "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;", send.object(),
        jobject{});
    const QJniObject activity = QNativeInterface::QAndroidApplication::context();
    activity.callMethod<void>("startActivity", "(Landroid/content/Intent;)V", chooser.object());
#endif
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
         type == QEvent::ApplicationStateChange || type == QEvent::ThemeChange)) {
        emit changed();
    }
    return false;
}
