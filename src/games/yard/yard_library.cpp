#include "games/yard/yard_library.h"

#include "games/yard/rules/daily.h"
#include "games/yard/yard_saves.h"
#include "games/yard/yard_words.h"

#include <QRandomGenerator>

using yard::Mode;

YardLibrary::YardLibrary(Session<yard::Rules>& session, QObject* parent)
    : QObject(parent), m_session(session), m_prover(session)
{
}

QString YardLibrary::complaintAbout(const QString& text)
{
    const auto fresh = yard::readCode(text.toStdString());
    if (!fresh) {
        return YardWords::error(fresh.error());
    }
    const auto obstruction = yard::obstructionOf(*fresh);
    return obstruction ? YardWords::obstruction(*obstruction) : QString();
}

bool YardLibrary::hasOwnYard() const
{
    return m_session.hasGameIn(yard_saves::nameOf(Mode::Own));
}

void YardLibrary::openDay(int day)
{
    const QString mode = yard_saves::nameOf(Mode::Daily);
    if (!m_session.open(mode, std::to_string(day))) {
        m_session.prepare(
            mode, [day](core::Budget) { return yard::opening(yard::dailySetup(day)); },
            WayBack::FromAMap);
    }
}

void YardLibrary::practise(int level)
{
    const QString mode = yard_saves::nameOf(Mode::Practice);
    if (const auto& game = m_session.histories().gameOf(mode);
        game && game->current().setup->level == level && !yard::isSolved(game->current().yard)) {
        m_session.open(mode);
        return;
    }
    const auto deal = [level, seed = QRandomGenerator::global()->generate64()](core::Budget) {
        return yard::opening(
            {.puzzle = yard::deal(seed, level), .level = level, .mode = Mode::Practice});
    };
    m_session.prepare(mode, deal, WayBack::InItsMode);
}

void YardLibrary::openOwnYard()
{
    m_session.open(yard_saves::nameOf(Mode::Own));
}

void YardLibrary::playOwnYard(const yard::State& fresh, std::uint64_t states)
{
    const auto solve = [fresh](core::Budget budget) {
        return yard::opening({.puzzle = yard::puzzleFor(fresh, budget), .mode = Mode::Own});
    };
    m_prover.allow(fresh, states);
    m_session.prepare(yard_saves::nameOf(Mode::Own), solve, WayBack::ToGameInSight,
                      std::min(states, YardProver::statesBeforePlay));
}

QString YardLibrary::playCode(const QString& text)
{
    QString complaint = complaintAbout(text);
    if (complaint.isEmpty()) {
        playOwnYard(*yard::readCode(text.toStdString()));
    }
    return complaint;
}

void YardLibrary::follow()
{
    m_prover.follow();
    emit changed();
}
