#pragma once

#include <QMargins>
#include <QObject>
#include <QUrl>
#include <QtQmlIntegration/qqmlintegration.h>

// What the game needs from the system, and the one place that knows what each Qt version offers.
class Platform : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool dark READ isDark NOTIFY changed)
    Q_PROPERTY(QString version READ version CONSTANT)
    // How much larger than usual the system wants text, from 1 to 2.
    Q_PROPERTY(qreal textScale READ textScale NOTIFY changed)
    // What notches and system bars take from each side of the window.
    Q_PROPERTY(int insetLeft READ insetLeft NOTIFY changed)
    Q_PROPERTY(int insetTop READ insetTop NOTIFY changed)
    Q_PROPERTY(int insetRight READ insetRight NOTIFY changed)
    Q_PROPERTY(int insetBottom READ insetBottom NOTIFY changed)

public:
    explicit Platform(QObject* parent = nullptr);

    static QString version() { return QStringLiteral(YARD_VERSION); }
    static bool isDark();
    static qreal textScale();

    int insetLeft() const { return m_insets.left(); }
    int insetTop() const { return m_insets.top(); }
    int insetRight() const { return m_insets.right(); }
    int insetBottom() const { return m_insets.bottom(); }
    void setInsets(QMargins insets);
    // Takes the insets from this ApplicationWindow, where Qt knows them.
    Q_INVOKABLE void watch(QObject* window);

    Q_INVOKABLE static QUrl inDocuments(const QString& name);
    Q_INVOKABLE static void copy(const QString& text);
    Q_INVOKABLE static QString pasted();

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QMargins m_insets;
};
