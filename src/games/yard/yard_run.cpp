#include "games/yard/yard_run.h"

#include "games/yard/yard_saves.h"

#include <QRandomGenerator>

YardRun::YardRun(Session<yard::Rules>& session, QObject* parent)
    : QObject(parent), m_session(session), m_report(this)
{
}

int YardRun::level() const
{
    const auto& run = m_session.histories().gameOf(yard_saves::nameOf(yard::Mode::Run));
    return run && !run->current().ended ? run->current().setup->level : 0;
}

int YardRun::spareMoves() const
{
    return yard::spareMoves(m_session.current()) + m_session.current().yard.count - result().moves;
}

void YardRun::open()
{
    if (!m_session.open(yard_saves::nameOf(yard::Mode::Run))) {
        startFrom(1);
    }
}

void YardRun::startFrom(int level)
{
    start(yard::seedForNewcomer(QRandomGenerator::global()->generate64()), level);
}

void YardRun::start(std::uint64_t seed, int level)
{
    deal({.seed = seed, .firstLevel = std::clamp(level, 1, yard::lastLevel)}, WayBack::InItsMode);
}

// A cleared level is banked: its history ends there, so undo cannot overshoot into it.
void YardRun::advance()
{
    if (!isInPlay() || !m_session.standing().won) {
        return;
    }
    if (const yard::Run run = soFar(); yard::isComplete(run)) {
        end();
    } else if (m_ahead) {
        m_session.begin(
            m_session.mode(),
            yard::opening({.puzzle = *m_ahead, .level = yard::currentLevel(run), .run = run}),
            WayBack::Nowhere);
    } else {
        deal(run, WayBack::Nowhere);
    }
}

void YardRun::end()
{
    m_session.stopPractising();
    if (isInPlay()) {
        m_session.push(yard::ended(m_session.current()));
    }
}

void YardRun::follow()
{
    const std::shared_ptr<const yard::Setup>& setup = m_session.current().setup;
    if (std::exchange(m_aheadOf, setup) != setup) {
        m_ahead.reset();
        m_dealing.cancel();
        if (m_session.hasGame() && setup->mode == yard::Mode::Run &&
            setup->level < yard::lastLevel) {
            m_dealing.start(
                [setup](const core::Budget&) {
                    return yard::deal(setup->run.seed, setup->level + 1);
                },
                [this](const yard::Puzzle& puzzle) { m_ahead = puzzle; });
        }
    }
    m_report.show(soFar());
    emit changed();
}

yard::LevelResult YardRun::result() const
{
    const yard::LevelResult own = yard::resultOf(m_session.current());
    const Finish best = m_session.standing().won ? m_session.best() : Finish();
    const bool wasBetter =
        best.moves >= own.par && best.beats({yard::starsFor(own), own.moves, own.help});
    return wasBetter ? yard::LevelResult{own.level, best.moves, own.par, best.help} : own;
}

yard::Run YardRun::soFar() const
{
    const yard::Run& before = m_session.current().setup->run;
    const auto [level, moves, par, help] = result();
    return m_session.standing().won ? yard::advance(before, moves, par, help) : before;
}

bool YardRun::isInPlay() const
{
    return m_session.mode() == yard_saves::nameOf(yard::Mode::Run) && !m_session.current().ended &&
           !m_session.isPreparing() && !m_session.isPractising();
}

void YardRun::deal(const yard::Run& run, WayBack undo)
{
    m_session.prepare(
        yard_saves::nameOf(yard::Mode::Run),
        [run](core::Budget) { return yard::opening(yard::setupFor(run)); }, undo);
}
