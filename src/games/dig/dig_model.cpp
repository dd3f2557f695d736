#include "games/dig/dig_model.h"

#include "games/dig/dig_levels.h"
#include "games/dig/dig_saves.h"
#include "games/dig/dig_words.h"
#include "games/dig/rules/code.h"
#include "games/dig/rules/digs.h"
#include "games/dig/rules/level_set.h"
#include "text/code_words.h"

#include <QRandomGenerator>

DigModel::DigModel(SaveFolder& saves, Settings& settings, QObject* parent)
    : PuzzleModel("dig", {digsMode, endlessMode, ownMode, setMode, overtimeMode},
                  {dig::set::rows(), DigLevels::groups, DigLevels::sketchOf, DigLevels::farewell,
                   [this](int level) { openSetLevel(level); }, [this] { return setLevel(); }},
                  saves, settings, parent),
      m_session(dig_saves::games().facts, dig::openingOf({})), m_show(this), m_records(saves, this),
      m_hints(this), m_aimed({"cell"}, this)
{
    connect(&m_hints, &DigHints::shown, this, &DigModel::chargeForHint);
    connect(&m_hints, &DigHints::changed, this, &DigModel::publish);
    saves.declare(dig_saves::kinds());
    m_session.keepIn(saves, "dig-log", dig_saves::games());
    soundOn(&m_show, &DigShow::unearthed, audio::Sound::Chime);
    soundOn(&m_show, &DigShow::crumbled, audio::Sound::Crumble);
    connect(&m_show, &DigShow::stageBegan, this, [this] {
        emit changed();
        if (m_show.stage() == DigShow::Stage::Rest && std::exchange(m_winUnseen, false)) {
            emit cleared();
        }
    });
}

int DigModel::digCount()
{
    return dig::lastDig;
}

int DigModel::carriedTo() const
{
    const int side = state().board.side;
    return picked() < 0
               ? -1
               : dig::cellOn(state().board, m_carried,
                             (m_carried.isRow ? picked() % side : picked() / side) + m_carried.by);
}

QString DigModel::code() const
{
    return QString::fromStdString(dig::codeOf(*position().puzzle));
}

void DigModel::openDig(int number)
{
    number = std::clamp(number, 1, dig::lastDig);
    beginIn(digsMode, m_session, dig::openingOf({dig::numbered(number), number}));
}

void DigModel::openSetLevel(int level)
{
    beginIn(setMode, m_session, dig::openingOf(dig::set::levelOf(level)));
}

void DigModel::dealOvertime()
{
    beginIn(overtimeMode, m_session,
            dig::openingOf({dig::overtime(QRandomGenerator::global()->generate64())}));
}

void DigModel::dealEndless()
{
    dealEndless(QRandomGenerator::global()->generate64());
}

void DigModel::dealEndless(std::uint64_t seed)
{
    beginIn(endlessMode, m_session, dig::openingOf({dig::endless(seed)}));
}

void DigModel::play(const dig::State& start)
{
    beginIn(ownMode, m_session, dig::openingOf({start}));
}

void DigModel::launch(std::optional<std::uint64_t> seed, std::optional<int> level)
{
    level ? openDig(*level) : dealEndless(seed.value_or(0));
}

QString DigModel::openText(const QString& text)
{
    const auto read = dig::readSite(text.toStdString());
    if (!read) {
        return CodeWords::fault(read.error(), dig::codePrefix);
    }
    beginIn(ownMode, m_session, dig::openingOf(*read));
    return {};
}

void DigModel::openNext()
{
    if (mode() == overtimeMode) {
        dealOvertime();
    } else if (dig::isLost(state())) {
        restart();
    } else if (mode() == ownMode) {
        openMode(hasSolution() ? setMode : digsMode);
    } else if (mode() == setMode) {
        openNextInSet();
    } else if (number() == dig::lastDig) {
        openMode(endlessMode);
    } else {
        openDig(number() + 1);
    }
}

void DigModel::restart()
{
    if (!closeSolution() && moves() > 0) {
        m_session.push({position().puzzle, position().puzzle->start, 0, isHelped()});
        afterJump();
    }
}

void DigModel::pick(int cell)
{
    m_show.finish();
    if (takesMoves() && cell >= 0 && cell < state().board.cells()) {
        setPicked(cell);
        m_carried = {true, cell / state().board.side, 0};
        m_refusal.reset();
        m_show.rest(state(), position().puzzle->start.relics);
    }
}

void DigModel::carry(bool alongRow, int by)
{
    if (picked() < 0) {
        return;
    }
    const int side = state().board.side;
    const dig::Slide wanted{alongRow, alongRow ? picked() / side : picked() % side, by % side};
    if (!refusesLocked(wanted) &&
        (wanted != m_carried || (m_show.row() < 0 && m_show.column() < 0))) {
        m_carried = wanted;
        m_refusal.reset();
        m_show.preview(state(), wanted);
    }
}

void DigModel::nudge(bool alongRow, int by)
{
    if (picked() >= 0) {
        carry(alongRow, (alongRow == m_carried.isRow ? m_carried.by : 0) + by);
        const dig::Board slid = dig::slid(state().board, m_carried);
        emit said(DigWords::block(slid.blocks[carriedTo()], carriedTo(), slid.side));
        if (dig::setsOf(slid).anyVanishes()) {
            emit said(tr("This makes a set"));
        }
    }
}

void DigModel::drop(qreal beyond)
{
    if (picked() >= 0) {
        slide(m_carried, m_refusal ? 0 : m_carried.by + beyond);
    }
}

void DigModel::tap(int cell)
{
    const int side = state().board.side;
    if (cell < 0 || cell >= state().board.cells()) {
        letGo();
    } else if (cell == carriedTo()) {
        drop(0);
    } else if (picked() >= 0 && cell / side == picked() / side) {
        slide({true, cell / side, cell - picked()}, 0);
    } else if (picked() >= 0 && cell % side == picked() % side) {
        slide({false, cell % side, (cell - picked()) / side}, 0);
    } else {
        pick(cell);
    }
}

void DigModel::confirm()
{
    if (const auto advised = advice(); advised && (picked() < 0 || m_carried.by == 0)) {
        slide(*advised, 0);
    } else {
        m_show.finish();
        drop(0);
    }
}

bool DigModel::letGo()
{
    const bool held = picked() >= 0;
    if (held) {
        setPicked(-1);
        emit jumped();
        m_show.rest(state(), position().puzzle->start.relics);
    }
    return held;
}

void DigModel::askHint()
{
    m_show.finish();
    letGo();
    if (takesMoves()) {
        m_refusal.reset();
        // The idea comes first, unless the coach has given the slide away.
        if (advice()) {
            m_hints.ask();
        }
        m_hints.ask();
    }
}

void DigModel::retranslate()
{
    m_show.retranslate();
    publish();
}

void DigModel::begin()
{
    mode() == endlessMode    ? dealEndless()
    : mode() == overtimeMode ? dealOvertime()
    : mode() == setMode      ? openSetLevel(1)
                             : openDig(1);
}

void DigModel::forget()
{
    const dig::Site& site = *position().puzzle;
    const int known = moves() == 0 || isReplaying() ? moves() : solutionLength();
    m_hints.jump(state(), {site.solution.begin() + known, site.solution.end()});
    m_lesson = !isCoaching() ? std::nullopt
                             : std::optional(hasSolution() ? site.solution.front()
                                                           : dig::plainestSlide(site.start));
    m_refusal.reset();
    m_reshuffled = m_winUnseen = false;
    m_show.rest(state(), position().puzzle->start.relics);
}

void DigModel::publish()
{
    RowModel::Rows rows;
    const std::uint64_t cells = m_hints.aimedCells();
    for (int cell = 0; cell < state().board.cells(); ++cell) {
        if ((cells >> cell & 1) != 0) {
            rows.append(QVariantList{cell});
        }
    }
    m_aimed.show(rows);
    emit changed();
}

dig::State DigModel::solvedUpTo(int moves) const
{
    dig::State staged = position().puzzle->start;
    for (int made = 0; made < moves; ++made) {
        staged = dig::slide(staged, position().puzzle->solution[made])->state;
    }
    return staged;
}

void DigModel::stageSolution(int moves)
{
    m_session.setScratch(
        moves < 0 ? std::nullopt
                  : std::optional(dig::Game({position().puzzle, solvedUpTo(moves), moves})));
}

void DigModel::animateSolution(int moves)
{
    const dig::State before = solvedUpTo(moves - 1);
    const dig::Slide made = position().puzzle->solution[moves - 1];
    m_show.play(before, made, 0, *dig::slide(before, made));
}

bool DigModel::refusesLocked(dig::Slide slide)
{
    if (!dig::isLocked(state().board, slide)) {
        return false;
    }
    if (std::exchange(m_refusal, dig::Refusal::Locked) != dig::Refusal::Locked) {
        m_carried.by = 0;
        m_show.rest(state(), position().puzzle->start.relics);
        emit refused();
    }
    return true;
}

void DigModel::slide(dig::Slide slide, qreal offset)
{
    setPicked(-1);
    if (slide.by != 0 && refusesLocked(slide)) {
        return;
    }
    const dig::State before = state();
    const auto outcome = dig::slide(before, slide);
    if (!outcome) {
        m_refusal = slide.by != 0 ? outcome.error() : m_refusal;
        m_show.springBack(before, slide, offset != 0 ? offset : slide.by);
        if (slide.by != 0) {
            emit refused();
        }
        return;
    }
    m_hints.follow(outcome->state, slide);
    m_session.push({position().puzzle, outcome->state, moves() + 1, isHelped()});
    if (mode() == digsMode || mode() == setMode) {
        m_records.shelve(position());
    } else if (keepsScore() && !isHelped()) {
        m_records.scoreIn(mode(), state().score);
    }
    m_refusal.reset();
    m_reshuffled = outcome->reshuffled;
    m_winUnseen = dig::isWon(state());
    m_show.play(before, slide, offset, *outcome);
    afterMove();
}

std::optional<dig::Slide> DigModel::advice() const
{
    if (isReplaying()) {
        return canRedo() ? std::optional(position().puzzle->solution[moves()]) : std::nullopt;
    }
    if (const auto hinted = m_hints.slide()) {
        return hinted;
    }
    return isCoaching() && moves() == 0 ? m_lesson : std::nullopt;
}

std::pair<int, int> DigModel::arrow() const
{
    const std::optional<dig::Slide> advised = advice();
    return advised && (!isReplaying() || m_show.stage() == DigShow::Stage::Rest)
               ? dig::movedIntoSet(state().board, *advised)
               : std::pair(-1, -1);
}
