#pragma once

#include <QMargins>
#include <QObject>
#include <QQuickItem>
#include <QRectF>
#include <QUrl>
#include <QtQmlIntegration/qqmlintegration.h>

// What the game needs from the system, and the one place that knows what each Qt version offers.
class Platform : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool dark READ isDark NOTIFY changed)
    Q_PROPERTY(QString version READ version CONSTANT)
    Q_PROPERTY(bool phone READ isPhone CONSTANT)
    // The system has a share sheet.
    Q_PROPERTY(bool shares READ shares CONSTANT)
    // How much larger than usual the system wants text, from 1 to 2.
    Q_PROPERTY(qreal textScale READ textScale NOTIFY changed)
    // What notches and system bars take from each side of the window.
    Q_PROPERTY(int insetLeft READ insetLeft NOTIFY changed)
    Q_PROPERTY(int insetTop READ insetTop NOTIFY changed)
    Q_PROPERTY(int insetRight READ insetRight NOTIFY changed)
    Q_PROPERTY(int insetBottom READ insetBottom NOTIFY changed)
    // Where an on-screen keyboard begins, from the top of the window. Infinite while there is none.
    Q_PROPERTY(qreal keyboardTop READ keyboardTop NOTIFY keyboardChanged)

public:
    explicit Platform(QObject* parent = nullptr);

    static QString version() { return QStringLiteral(YARD_VERSION); }
    static bool isDark();
    static bool isPhone();
    static bool shares();
    static qreal textScale();

    int insetLeft() const { return m_insets.left(); }
    int insetTop() const { return m_insets.top(); }
    int insetRight() const { return m_insets.right(); }
    int insetBottom() const { return m_insets.bottom(); }
    void setInsets(QMargins insets);
    qreal keyboardTop() const;
    // In the window's coordinates.
    void setKeyboard(QRectF keyboard);
    // Has this ApplicationWindow reach under a phone's bars, and takes the insets from it.
    Q_INVOKABLE void watch(QObject* window);

    // VoiceOver asks the item that it is on to scroll. This has each one in a scroller pass that
    // on.
    Q_INVOKABLE static void relayScrolling(QQuickItem* scroller);

    // The first of these families that is installed, or else the system's own.
    Q_INVOKABLE static QString font(const QStringList& families);

    Q_INVOKABLE static QUrl inDocuments(const QString& name);
    // As the player knows that file.
    Q_INVOKABLE static QString nameOf(const QUrl& file);
    Q_INVOKABLE static void copy(const QString& text);
    // Offers the text to the system's share sheet, if there is one.
    Q_INVOKABLE static void share(const QString& text);
    Q_INVOKABLE static QString pasted();

signals:
    void changed();
    void keyboardChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QMargins m_insets;
    QRectF m_keyboard;
};
