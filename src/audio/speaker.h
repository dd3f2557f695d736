#pragma once

#include "audio/synthesis.h"

#include <QThread>

// Plays sounds on the default device, if there is one. The audio system is first touched by the
// first sound, and only ever on a thread of its own, so it cannot slow the start or a move.
class Speaker {
public:
    Speaker() = default;
    ~Speaker();
    Q_DISABLE_COPY_MOVE(Speaker)

    // The volume is from 0 to 1, as the ear judges it.
    void play(audio::Sound sound, double volume = 1);
    // How many sounds it has been asked for.
    int played() const { return m_played; }

private:
    QThread m_thread;
    // Lives on that thread, and owns the sounds that are playing.
    QObject* m_player = nullptr;
    int m_played = 0;
};

#ifdef Q_OS_IOS
namespace audio {
void mixWithOtherSounds();
}
#endif
