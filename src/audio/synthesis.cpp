#include "audio/synthesis.h"

#include "core/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace audio {
namespace {

double sine(double hertz, double time)
{
    return std::sin(2 * std::numbers::pi * hertz * time);
}

// Something struck at time 0, ringing out.
double ring(double hertz, double decay, double time)
{
    return time < 0 ? 0 : sine(hertz, time) * std::exp(-time / decay);
}

// Rises and falls smoothly between two times.
double swell(double from, double to, double time)
{
    return std::clamp(std::min((time - from) / 0.04, (to - time) / 0.09), 0.0, 1.0);
}

// Buffers meet with a thud, and the chain drops on to its hook.
double coupling(double time, double hiss)
{
    const double chain = time - 0.07;
    return 0.3 * ring(170, 0.03, time) + 0.12 * ring(820, 0.02, time) +
           0.15 * hiss * std::exp(-time / 0.008) + 0.1 * ring(1930, 0.03, chain) +
           0.06 * ring(3110, 0.02, chain);
}

// Two soft, falling knocks on wood.
double refusal(double time, double /*hiss*/)
{
    const double second = time - 0.12;
    return 0.28 * ring(311, 0.045, time) + 0.07 * ring(933, 0.02, time) +
           0.28 * ring(233, 0.06, second) + 0.07 * ring(699, 0.025, second);
}

// A three-pipe whistle, short and long, and the first beats of the exhaust.
double departure(double time, double hiss)
{
    const double wavering = time + 0.00012 * sine(5.5, time);
    const double chord =
        sine(587, wavering) + 0.8 * sine(740, wavering) + 0.6 * sine(880, wavering);
    const double blown = swell(0.05, 0.28, time) + swell(0.33, 0.9, time);
    const double beat = std::fmod(time, 0.2);
    const double chuff = swell(0.8, 1.8, time) * std::exp(-beat / 0.05) * (1.9 - time);
    return blown * (0.09 * chord + 0.04 * hiss) + 0.3 * chuff * hiss;
}

// A small glass, flicked. It is quiet, since a sweep of the beam sounds several.
double spark(double time, double /*hiss*/)
{
    return 0.14 * ring(1568, 0.04, time) + 0.05 * ring(3136, 0.02, time);
}

// A spade's thud, and gravel that trickles after it.
double crumble(double time, double hiss)
{
    const double trickle = std::exp(-std::fmod(time, 0.055) / 0.015) * std::exp(-time / 0.13);
    return 0.25 * ring(120, 0.05, time) + 0.4 * hiss * trickle;
}

// Three rising bells.
double chime(double time, double /*hiss*/)
{
    return 0.13 *
           (ring(784, 0.16, time) + ring(988, 0.16, time - 0.09) + ring(1319, 0.22, time - 0.18));
}

// Rises and falls slowly, once, between two times.
double arch(double from, double to, double time)
{
    return time < from || time > to ? 0 : std::pow(sine(0.5 / (to - from), time - from), 2);
}

// A call of that length, whose pitch slides evenly.
double call(double from, double to, double length, double time)
{
    return arch(0, length, time) * sine(from + (to - from) * time / (2 * length), time);
}

// A lever's catch, and the blade as it lands.
double points(double time, double hiss)
{
    return 0.07 * ring(1250, 0.008, time) + 0.05 * hiss * std::exp(-time / 0.01) +
           0.15 * ring(520, 0.014, time - 0.045) + 0.04 * ring(2350, 0.01, time - 0.045);
}

// A low rumble, and two axles over a rail joint.
double rolling(double time, double hiss)
{
    return arch(0, 0.34, time) * (0.09 * sine(74, time) + 0.04 * sine(113, time) + 0.08 * hiss) +
           0.08 * (ring(390, 0.012, time - 0.11) + ring(350, 0.012, time - 0.17));
}

// A dull knock, and the brake as it bites.
double parking(double time, double hiss)
{
    return 0.34 * ring(118, 0.05, time) + 0.1 * ring(465, 0.018, time) +
           0.12 * hiss * arch(0.05, 0.26, time);
}

// The knock, and two beats on the signal box's bell.
double sendOff(double time, double /*hiss*/)
{
    return 0.26 * ring(140, 0.04, time) + 0.11 * ring(1175, 0.07, time - 0.05) +
           0.12 * ring(1568, 0.11, time - 0.14) + 0.03 * ring(4230, 0.04, time - 0.14);
}

template <int Hertz>
double star(double time, double /*hiss*/)
{
    return 0.19 * ring(Hertz, 0.13, time) + 0.06 * ring(2 * Hertz, 0.07, time);
}

double birds(double time, double /*hiss*/)
{
    return 0.05 * (arch(0, 1.2, time) * call(3100, 4200, 0.09, std::fmod(time, 0.16)) +
                   call(3600, 2700, 0.22, time - 1.7) + call(2700, 3300, 0.3, time - 2.05));
}

// Three strokes, a long way off.
double townBell(double time, double /*hiss*/)
{
    double sum = 0;
    for (const double stroke : {0.05, 1.05, 2.05}) {
        sum += ring(330, 0.55, time - stroke) + 0.5 * ring(392, 0.4, time - stroke) +
               0.3 * ring(831, 0.25, time - stroke);
    }
    return 0.035 * sum;
}

// The winding engine's beat, and its pawl.
double winding(double time, double hiss)
{
    const double beat = std::fmod(time, 0.42);
    return arch(0, 4, time) * (0.07 * ring(88, 0.09, beat) + 0.03 * hiss * std::exp(-beat / 0.1) +
                               0.015 * ring(1400, 0.015, beat - 0.21));
}

// A circular saw sings, and drops as it bites.
double saw(double time, double hiss)
{
    const double bitten = time - 0.03 * arch(1, 3.4, time);
    return arch(0, 4, time) * (0.018 * sine(1250, bitten) + 0.01 * sine(2500, bitten) +
                               0.04 * hiss * arch(1, 3.4, time));
}

double steam(double time, double hiss)
{
    return 0.03 * arch(0, 4, time) * sine(62, time) +
           0.09 * hiss * (arch(0.4, 1.5, time) + arch(2, 3.6, time));
}

// A cow, and a churn that is set down.
double cattle(double time, double /*hiss*/)
{
    double low = 0;
    for (const double partial : {1.0, 2.0, 3.0, 4.0}) {
        low += call(128 * partial, 104 * partial, 1.4, time - 0.2) / partial;
    }
    return 0.035 * low + 0.03 * ring(710, 0.08, time - 2.6) + 0.015 * ring(1840, 0.05, time - 2.6);
}

// Over a wave on the wall.
double gulls(double time, double hiss)
{
    const double cry = std::fmod(time, 0.45);
    return 0.06 * hiss * arch(0, 4, time) +
           0.03 * arch(0.8, 3, time) *
               (call(1500, 1050, 0.3, cry) + 0.5 * call(3000, 2100, 0.3, cry));
}

double wind(double time, double hiss)
{
    return 0.07 * hiss * (arch(0, 2.6, time) + 0.7 * arch(1.6, 4, time)) +
           0.012 * call(420, 560, 3.4, time - 0.3);
}

std::vector<float> render(double (*voice)(double, double), double seconds, int sampleRate)
{
    core::Random random(1);
    std::vector<float> samples(static_cast<std::size_t>(seconds * sampleRate));
    double hiss = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double time = static_cast<double>(i) / sampleRate;
        hiss += 0.35 * (random.below(2001) / 1000.0 - 1 - hiss);
        const double fade = std::min({1.0, time / 0.001, (seconds - time) / 0.03});
        samples[i] = static_cast<float>(voice(time, hiss) * fade);
    }
    return samples;
}

} // namespace

std::vector<float> synthesise(Sound sound, int sampleRate)
{
    switch (sound) {
    case Sound::Coupling:
        return render(coupling, 0.24, sampleRate);
    case Sound::Refusal:
        return render(refusal, 0.38, sampleRate);
    case Sound::Departure:
        return render(departure, 1.8, sampleRate);
    case Sound::Spark:
        return render(spark, 0.16, sampleRate);
    case Sound::Crumble:
        return render(crumble, 0.4, sampleRate);
    case Sound::Chime:
        return render(chime, 0.9, sampleRate);
    case Sound::Birds:
        return render(birds, 4, sampleRate);
    case Sound::TownBell:
        return render(townBell, 4, sampleRate);
    case Sound::Winding:
        return render(winding, 4, sampleRate);
    case Sound::Saw:
        return render(saw, 4, sampleRate);
    case Sound::Steam:
        return render(steam, 4, sampleRate);
    case Sound::Cattle:
        return render(cattle, 4, sampleRate);
    case Sound::Gulls:
        return render(gulls, 4, sampleRate);
    case Sound::Wind:
        return render(wind, 4, sampleRate);
    case Sound::Points:
        return render(points, 0.14, sampleRate);
    case Sound::Rolling:
        return render(rolling, 0.36, sampleRate);
    case Sound::Parking:
        return render(parking, 0.3, sampleRate);
    case Sound::SendOff:
        return render(sendOff, 0.55, sampleRate);
    case Sound::FirstStar:
        return render(star<1047>, 0.55, sampleRate);
    case Sound::SecondStar:
        return render(star<1319>, 0.55, sampleRate);
    case Sound::ThirdStar:
        return render(star<1568>, 0.55, sampleRate);
    }
    return {};
}

} // namespace audio
