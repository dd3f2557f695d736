#include "games/dig/dig_model.h"

#include "games/dig/dig_levels.h"
#include "games/dig/dig_saves.h"
#include "games/dig/dig_words.h"
#include "games/dig/rules/digs.h"
#include "games/dig/rules/level_set.h"
#include "text/code_words.h"

#include <QRandomGenerator>

DigModel::DigModel(SaveFolder& saves, Settings& settings)
    : PuzzleModel(dig_game::info(), "dig", {digsMode, overtimeMode, {digsMode, endlessMode}},
                  {dig::set::rows(), DigLevels::groups, DigLevels::sketchOf, DigLevels::farewell,
                   [this](int level) { openSetLevel(level); }},
                  saves, settings),
      m_session(dig::openingOf({})), m_hints(m_session), m_review(m_session, this), m_show(this),
      m_records(saves, this)
{
    m_session.histories().keepIn(saves, "dig-log", dig_saves::games());
    attach(m_session, m_hints, m_review, [this](const auto& step) { follow(step); });
    // So that a loss is told as soon as it is proved.
    m_hints.areWatching = [this] { return takesMoves() && state().style == dig::Style::Queued; };
    soundOn(&m_show, &DigShow::unearthed, audio::Sound::Chime);
    soundOn(&m_show, &DigShow::crumbled, audio::Sound::Crumble);
    connect(&m_show, &DigShow::stageBegan, this, [this] {
        publish();
        if (m_show.stage() == DigShow::Stage::Rest && std::exchange(m_winUnseen, false)) {
            emit sounded(audio::Sound::Departure);
        }
    });
}

DigModel::~DigModel() = default;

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
    // A player who had begun a dig that has been replaced may finish it.
    const std::vector<dig::Position> begun = m_session.histories().underWayIn("dig-" + setMode);
    const auto own = std::ranges::find(
        begun, level, [](const dig::Position& each) { return each.puzzle->number; });
    beginIn(setMode, m_session,
            dig::openingOf(own != begun.end() ? *own->puzzle : dig::set::levelOf(level)));
}

void DigModel::dealOvertime()
{
    beginIn(overtimeMode, m_session,
            dig::openingOf({dig::overtime(QRandomGenerator::global()->generate64())}));
}

void DigModel::dealEndless(std::uint64_t seed)
{
    beginIn(endlessMode, m_session, dig::openingOf({dig::endless(seed)}));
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
    dig::Site site = *read;
    site.number = core::numberIn(dig::set::rows(), dig::codeOf(site));
    beginIn(site.number > 0 ? setMode : ownMode, m_session, dig::openingOf(site));
    return {};
}

void DigModel::openNext()
{
    if (mode() == overtimeMode) {
        dealOvertime();
    } else if (dig::isLost(state())) {
        restart();
    } else {
        emit pageWanted("levels");
    }
}

void DigModel::pick(int cell)
{
    m_show.finish();
    if (takesMoves() && cell >= 0 && cell < state().board.cells()) {
        setPicked(cell);
        m_carried = {true, cell / state().board.side, 0};
        m_refusal.reset();
        rest();
    }
}

void DigModel::carry(bool alongRow, int by)
{
    if (picked() < 0) {
        return;
    }
    const int side = state().board.side;
    const dig::Slide wanted{alongRow, alongRow ? picked() / side : picked() % side, by % side};
    if (!refusesLocked(wanted) && (wanted != m_carried || !m_show.isHeld())) {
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
        if (!m_show.forecast().isEmpty()) {
            emit said(m_show.forecast());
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
    m_show.finish();
    drop(0);
}

bool DigModel::letGo()
{
    const bool held = picked() >= 0;
    if (held) {
        setPicked(-1);
        emit jumped();
        rest();
    }
    return held;
}

void DigModel::askHint()
{
    m_show.finish();
    letGo();
    if (takesMoves()) {
        m_refusal.reset();
        GameModel::askHint();
    }
}

void DigModel::retranslate()
{
    m_show.retranslate();
    publish();
}

void DigModel::follow(const dig::Rules::Step& step)
{
    if (step.kind == core::StepKind::Note) {
        return;
    }
    const dig::Site& site = *position().puzzle;
    const bool isMove = step.kind == core::StepKind::Move;
    setPicked(-1);
    m_refusal.reset();
    m_reshuffled = false;
    m_winUnseen = step.wins;
    if (!isMove) {
        m_lesson = !isCoaching() ? std::nullopt
                                 : std::optional(hasSolution() ? site.solution.front()
                                                               : dig::plainestSlide(site.start));
        rest();
    } else if (earnsStars()) {
        m_records.shelve(position());
    } else if (keepsScore() && position().help == core::Help::None) {
        m_records.scoreIn(mode(), state().score);
    }
    if (isMove || (step.kind == core::StepKind::Redo && m_review.isOpen())) {
        const dig::Slide made = isMove ? step.moves.front() : m_review.moveAt(step.before.moves);
        const dig::Outcome outcome = *dig::slide(step.before.state, made);
        m_reshuffled = isMove && outcome.reshuffled;
        m_show.play(step.before.state, made, m_offset, outcome);
    }
    settle(step.kind);
}

bool DigModel::refusesLocked(dig::Slide slide)
{
    if (!dig::isLocked(state().board, slide)) {
        return false;
    }
    if (std::exchange(m_refusal, dig::Refusal::Locked) != dig::Refusal::Locked) {
        m_carried.by = 0;
        rest();
        emit sounded(audio::Sound::Refusal);
    }
    return true;
}

void DigModel::slide(dig::Slide slide, qreal offset)
{
    setPicked(-1);
    if (slide.by != 0 && refusesLocked(slide)) {
        return;
    }
    m_offset = offset;
    const auto outcome = m_session.play(slide);
    m_offset = 0;
    if (!outcome) {
        m_refusal = slide.by != 0 ? outcome.error() : m_refusal;
        m_show.springBack(state(), slide, offset != 0 ? offset : slide.by);
        if (slide.by != 0) {
            emit sounded(audio::Sound::Refusal);
        }
    }
}

std::optional<dig::Slide> DigModel::advice() const
{
    if (const auto slide = m_review.isOpen() ? m_review.advised() : m_hints.move()) {
        return slide;
    }
    return isCoaching() && position().moves == 0 ? m_lesson : std::nullopt;
}

std::pair<int, int> DigModel::arrow() const
{
    const std::optional<dig::Slide> advised = advice();
    return advised && (!m_review.isOpen() || m_show.stage() == DigShow::Stage::Rest)
               ? dig::movedIntoSet(state().board, *advised)
               : std::pair(-1, -1);
}
