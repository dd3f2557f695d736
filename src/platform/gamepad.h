#pragma once

#include <QPointer>
#include <QQuickWindow>
#include <QThread>
#include <QTimer>

// Turns a gamepad's buttons into the keys that every screen already takes.
class Gamepad : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    // The player's last input came from a pad that is still there.
    Q_PROPERTY(bool inUse MEMBER m_isInUse NOTIFY changed)
    Q_PROPERTY(int count MEMBER m_count NOTIFY changed)
    // It has a cross and a circle in place of A and B.
    Q_PROPERTY(bool hasShapes MEMBER m_hasShapes NOTIFY changed)

public:
    explicit Gamepad(QObject* parent = nullptr);
    ~Gamepad() override;
    Q_DISABLE_COPY_MOVE(Gamepad)

    // It looks for pads once that window has shown its first frame.
    Q_INVOKABLE void serve(QObject* window);

signals:
    void changed();
    // A button has gone down or up, and its key has been sent.
    void heard();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void start();
    void follow(unsigned buttons);
    void press(int button, bool repeats);
    bool send(QEvent::Type type, Qt::Key key, bool repeats = false);
    void setInUse(bool isInUse);

    QPointer<QQuickWindow> m_window;
    QThread m_thread;
    unsigned m_buttons = 0;
    int m_repeating = -1;
    QTimer m_repeat{this};
    int m_count = 0;
    bool m_isInUse = false;
    bool m_hasShapes = false;
};
