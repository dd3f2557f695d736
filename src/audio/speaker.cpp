#include "audio/speaker.h"

#ifdef YARD_HAS_MULTIMEDIA
#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#include <QTimer>
#endif

namespace {

#ifdef YARD_HAS_MULTIMEDIA

QByteArray pcmOf(audio::Sound sound, const QAudioFormat& format)
{
    QByteArray bytes;
    for (const float sample : audio::synthesise(sound, format.sampleRate())) {
        const auto value = static_cast<qint16>(sample * 32767);
        for (int channel = 0; channel < format.channelCount(); ++channel) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        }
    }
    return bytes;
}

void playNow(audio::Sound sound, double volume, QObject* owner)
{
    constexpr int mostAtOnce = 8;
    constexpr int latencyMs = 350;
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull() || owner->children().size() >= mostAtOnce) {
        return;
    }
    QAudioFormat format = device.preferredFormat();
    format.setSampleFormat(QAudioFormat::Int16);
    if (!format.isValid()) {
        return;
    }
    auto* sink = new QAudioSink(device, format, owner);
    auto* samples = new QBuffer(sink);
    samples->setData(pcmOf(sound, format));
    samples->open(QIODevice::ReadOnly);
    sink->setVolume(QAudio::convertVolume(static_cast<float>(volume), QAudio::CubicVolumeScale,
                                          QAudio::LinearVolumeScale));
    sink->start(samples);
    // By the clock, since not every backend says when it has played out.
    const auto lengthMs = format.durationForBytes(static_cast<qint32>(samples->size())) / 1000;
    QTimer::singleShot(static_cast<int>(lengthMs) + latencyMs, sink, [sink] {
        sink->stop();
        sink->deleteLater();
    });
}

#else

void playNow(audio::Sound /*sound*/, double /*volume*/, QObject* /*owner*/) {}

#endif

} // namespace

Speaker::~Speaker()
{
    m_thread.quit();
    m_thread.wait();
}

void Speaker::play(audio::Sound sound, double volume)
{
    ++m_played;
    if (m_player == nullptr) {
#ifdef Q_OS_IOS
        audio::mixWithOtherSounds();
#endif
        m_player = new QObject;
        m_player->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_player, &QObject::deleteLater);
        m_thread.start();
    }
    QMetaObject::invokeMethod(m_player,
                              [sound, volume, owner = m_player] { playNow(sound, volume, owner); });
}
