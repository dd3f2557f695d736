#include "app/quit_signals.h"

#include <QCoreApplication>

#ifdef Q_OS_UNIX

#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <unistd.h>

namespace {

// A handler may do next to nothing, so it only wakes the event loop through this pipe.
std::array<int, 2> pipeEnds{};

void onSignal(int number)
{
    // A second signal ends the program at once.
    std::signal(number, SIG_DFL);
    [[maybe_unused]] const auto written = write(pipeEnds[1], "q", 1);
}

} // namespace

void quitOnSignals()
{
    if (pipe(pipeEnds.data()) != 0) {
        return;
    }
    auto* notifier =
        new QSocketNotifier(pipeEnds[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier,
                     [] { QCoreApplication::exit(); });
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // A signal that we were started to ignore, as under nohup, stays ignored.
        if (std::signal(number, onSignal) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
    // A file size limit should fail the save, and not end the game.
    std::signal(SIGXFSZ, SIG_IGN);
}

#else

void quitOnSignals() {}

#endif
