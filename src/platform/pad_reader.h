#pragma once

#include <QObject>
#include <QTimer>

#include <memory>

// Reads all gamepads through SDL 2, if the build and the system have it. It lives on a thread of
// its own, since SDL takes a while to find them.
class PadReader : public QObject {
    Q_OBJECT

public:
    // The left stick counts as the four directions too.
    enum Button : quint8 {
        Left,
        Right,
        Up,
        Down,
        A,
        B,
        X,
        Y,
        LeftBumper,
        RightBumper,
        LeftTrigger,
        RightTrigger,
        Select,
        Start,
        LeftStick,
        Count
    };

    PadReader();
    ~PadReader() override;
    Q_DISABLE_COPY_MOVE(PadReader)

    void start();

signals:
    // A bit for each Button that is down on any pad.
    void pressed(unsigned buttons);
    // `hasShapes` if the last pad has a cross and a circle in place of A and B.
    void found(int pads, bool hasShapes);

private:
    struct Sdl;

    void poll();

    std::unique_ptr<Sdl> m_sdl;
    QTimer m_clock{this};
    unsigned m_buttons = 0;
};
