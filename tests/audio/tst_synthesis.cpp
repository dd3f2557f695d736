#include "audio/synthesis.h"

#include <QTest>

class SynthesisTest : public QObject {
    Q_OBJECT

private slots:
    void soundsAreShortAudibleAndFreeOfClicks()
    {
        using audio::Sound;
        for (const Sound sound :
             {Sound::Coupling, Sound::Refusal, Sound::Departure, Sound::Spark, Sound::Crumble,
              Sound::Chime, Sound::Points, Sound::Rolling, Sound::Parking, Sound::SendOff,
              Sound::FirstStar, Sound::SecondStar, Sound::ThirdStar}) {
            for (const int rate : {8000, 48000}) {
                const std::vector<float> samples = audio::synthesise(sound, rate);
                QVERIFY(std::ssize(samples) > rate / 10 && std::ssize(samples) < 2L * rate);
                float peak = 0;
                for (const float sample : samples) {
                    peak = std::max(peak, std::abs(sample));
                }
                QVERIFY(peak > 0.1F && peak < 0.5F);
                QVERIFY(std::abs(samples.front()) < 0.002F && std::abs(samples.back()) < 0.002F);
            }
        }
    }

    void eachPlaceIsQuieterThanAnyMove()
    {
        using audio::Sound;
        for (const Sound sound : {Sound::Birds, Sound::TownBell, Sound::Winding, Sound::Saw,
                                  Sound::Steam, Sound::Cattle, Sound::Gulls, Sound::Wind}) {
            const std::vector<float> samples = audio::synthesise(sound, 48000);
            const float peak =
                std::abs(std::ranges::max(samples, {}, [](float each) { return std::abs(each); }));
            QVERIFY(peak > 0.02F && peak < 0.12F);
            QVERIFY(std::abs(samples.front()) < 0.002F && std::abs(samples.back()) < 0.002F);
        }
    }
};

QTEST_APPLESS_MAIN(SynthesisTest)
#include "tst_synthesis.moc"
