#pragma once

#include <QAccessible>
#include <QPointer>
#include <QStringList>
#include <QTimer>
#include <QtQmlIntegration/qqmlintegration.h>

// Speaks through the screen reader. All that is said in one turn of the event loop goes out
// together, so that no sentence cuts another short.
class Voice : public QObject, public QAccessible::ActivationObserver {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    // An item in the window with the role of a notification, and `text` as its accessible name.
    Q_PROPERTY(QObject* mouth READ mouth WRITE setMouth NOTIFY mouthChanged)
    Q_PROPERTY(QString text READ text NOTIFY textChanged)
    // A screen reader is at work. Items that are only for it need not exist until then.
    Q_PROPERTY(bool heard READ isHeard NOTIFY heardChanged)

public:
    explicit Voice(QObject* parent = nullptr);
    ~Voice() override;

    bool isHeard() const { return m_heard; }
    void accessibilityActiveChanged(bool active) override;

    QObject* mouth() const { return m_mouth; }
    void setMouth(QObject* mouth);
    QString text() const { return m_text; }

    Q_INVOKABLE void say(const QString& sentence);
    // Says an item's text as it stands at the end of this turn, when its bindings have caught up.
    Q_INVOKABLE void read(QObject* item);

signals:
    void mouthChanged();
    void textChanged();
    void heardChanged();

private:
    void speak();

    QPointer<QObject> m_mouth;
    QString m_text;
    QStringList m_waiting;
    QList<QPointer<QObject>> m_toRead;
    QTimer m_turn;
    bool m_heard = QAccessible::isActive();
};
