#include "models/dig/dig_model.h"

#include "games/dig/code.h"
#include "games/dig/digs.h"
#include "models/dig/dig_saves.h"
#include "models/dig/dig_words.h"
#include "text/code_words.h"

#include <QRandomGenerator>

namespace {

constexpr Session<dig::Position>::Facts digFacts{
    .puzzleOf = [](const dig::Position& each) -> const void* { return each.puzzle.get(); },
    .codeOf = [](const dig::Position& each) { return dig::codeOf(each.puzzle->start); },
    .movesOf = [](const dig::Position& each) { return each.moves; },
    .isWon = [](const dig::Position& each) { return dig::isWon(each.state); },
    .helped = &dig::Position::helped};

} // namespace

DigModel::DigModel(SaveFolder& saves, Settings& settings, QObject* parent)
    : PuzzleModel("dig", {digsMode, endlessMode, ownMode}, saves, settings, parent),
      m_session(digFacts, dig::openingOf({})), m_show(this), m_records(saves, this)
{
    saves.declare(dig_saves::kinds());
    m_session.keepIn(saves, "dig-log", dig_saves::gameFrom, dig_saves::toJson);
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
    return QString::fromStdString(dig::codeOf(position().puzzle->start));
}

QString DigModel::message() const
{
    const bool atRest = m_show.stage() == DigShow::Stage::Rest;
    if (m_hinted) {
        return DigWords::hint(hintFrom(), hintTo(), m_show.side(),
                              m_plan.wins || relicCount() == 0);
    }
    if (isThinking()) {
        return tr("Looking for a good slide…");
    }
    if (m_reshuffled && (atRest || m_show.stage() == DigShow::Stage::Shuffle)) {
        return tr("No slide would have made a set, so the blocks were shuffled");
    }
    if (isCoaching() && (atRest || m_show.wave() == 0)) {
        return moves() == 0
                   ? tr("Drag the marked block along the arrow. Three alike that touch vanish.")
                   : tr("Make sets on the numbered square. Each takes a layer of earth off the "
                        "relic.");
    }
    if (m_show.wave() > 0) {
        return DigWords::chain(m_show.waveScores());
    }
    if (picked() >= 0 && m_show.row() < 0 && m_show.column() < 0) {
        return tr("Tap a square in this block's row or column");
    }
    return relicCount() > 0 ? tr("Make sets of three on the numbered squares")
                            : tr("Slide a row or column to make a set of three");
}

QString DigModel::refusal() const
{
    return m_sprangBack ? tr("That slide makes no set of three") : QString();
}

void DigModel::openDig(int number)
{
    number = std::clamp(number, 1, dig::lastDig);
    if (turnTo(digsMode) && this->number() == number && !isOver()) {
        afterJump();
    } else {
        beginIn(digsMode, m_session, dig::openingOf({dig::numbered(number), number}));
    }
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
    const auto read = dig::readCode(text.toStdString());
    if (!read) {
        return CodeWords::fault(read.error(), dig::codePrefix);
    }
    play(*read);
    return {};
}

void DigModel::openNext()
{
    if (dig::isLost(state())) {
        restart();
    } else if (mode() == ownMode) {
        openMode(digsMode);
    } else if (number() == dig::lastDig) {
        openMode(endlessMode);
    } else {
        openDig(number() + 1);
    }
}

void DigModel::restart()
{
    if (moves() > 0) {
        m_session.push({position().puzzle, position().puzzle->start, 0, isHelped()});
        afterJump();
    }
}

void DigModel::pick(int cell)
{
    m_show.finish();
    if (!isOver() && cell >= 0 && cell < state().board.cells()) {
        setPicked(cell);
        m_carried = {true, cell / state().board.side, 0};
        m_sprangBack = false;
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
    if (wanted != m_carried || (m_show.row() < 0 && m_show.column() < 0)) {
        m_carried = wanted;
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
        slide(m_carried, m_carried.by + beyond);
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
    if (isOver() || isThinking()) {
        return;
    }
    m_sprangBack = false;
    if (!m_plan.slides.empty()) {
        showHint();
        return;
    }
    m_search.start([from = state()](core::Budget budget) { return dig::search(from, budget); },
                   [this](const dig::Plan& plan) {
                       m_plan = plan;
                       showHint();
                   });
    emit changed();
}

void DigModel::retranslate()
{
    m_show.retranslate();
    publish();
}

void DigModel::begin()
{
    mode() == endlessMode ? dealEndless() : openDig(1);
}

void DigModel::forget()
{
    m_search.cancel();
    m_plan = {};
    m_lesson =
        isCoaching() ? std::optional(dig::plainestSlide(position().puzzle->start)) : std::nullopt;
    m_hinted = m_sprangBack = m_reshuffled = m_winUnseen = false;
    m_show.rest(state(), position().puzzle->start.relics);
}

void DigModel::describe(GameStatus& status) const
{
    using Tone = GameFigure::Tone;
    const bool atRest = m_show.stage() == DigShow::Stage::Rest;
    status.windowTitle = tr("Shunting Yard - Dig Site");
    status.spoken = atRest ? status.message : QString();
    status.over = status.over && atRest;
    status.heading = stars() > 0 ? tr("All relics found") : tr("No slides are left");
    if (stars() > 0 && number() == dig::lastDig) {
        status.nextText = tr("Endless");
    }
    if (relicCount() > 0) {
        //: How many moves are left. Keep it short.
        status.figures.append({"left", tr("Left", "moves"), QString::number(slidesLeft()),
                               slidesLeft() <= 2 ? Tone::Bad : Tone::Plain});
    } else if (!status.hintPrice.isEmpty()) {
        status.hintPrice =
            mode() == endlessMode ? tr("With a hint, this game sets no best score.") : QString();
    }
    status.figures.append({"score", tr("Score"), QString::number(m_show.score())});
    if (mode() == endlessMode) {
        // A new best climbs with the waves, as the score does.
        const int best = m_records.bestScore() == score() ? m_show.score() : m_records.bestScore();
        //: The best score. Keep it short.
        status.figures.append({"best", tr("Best"), QString::number(best), Tone::Brass});
    }
}

QString DigModel::summary() const
{
    return relicCount() == 0 ? tr("Score: %1").arg(state().score)
                             : tr("Layers left: %1. Slides left: %2.")
                                   .arg(dig::layersLeft(state().relics))
                                   .arg(slidesLeft());
}

void DigModel::slide(dig::Slide slide, qreal offset)
{
    setPicked(-1);
    const dig::State before = state();
    const auto outcome = dig::slide(before, slide);
    if (!outcome) {
        m_sprangBack = slide.by != 0;
        m_show.springBack(before, slide, offset != 0 ? offset : slide.by);
        if (m_sprangBack) {
            emit refused();
        }
        return;
    }
    const bool onPlan = m_plan.wins && dig::slid(before.board, m_plan.slides.front()) ==
                                           dig::slid(before.board, slide);
    m_plan =
        onPlan ? dig::Plan{{m_plan.slides.begin() + 1, m_plan.slides.end()}, true} : dig::Plan{};
    m_search.cancel();
    m_session.push({position().puzzle, outcome->state, moves() + 1, isHelped()});
    if (mode() == digsMode) {
        m_records.shelve(position());
    } else if (mode() == endlessMode && !isHelped()) {
        m_records.score(state().score);
    }
    m_hinted = m_sprangBack = false;
    m_reshuffled = outcome->reshuffled;
    m_winUnseen = dig::isWon(state());
    m_show.play(before, slide, offset, *outcome);
    afterMove();
}

void DigModel::showHint()
{
    m_hinted = !m_plan.slides.empty();
    if (m_hinted) {
        chargeForHint();
    }
    emit changed();
}

std::optional<dig::Slide> DigModel::advice() const
{
    if (m_hinted) {
        return m_plan.slides.front();
    }
    return isCoaching() && moves() == 0 ? m_lesson : std::nullopt;
}

std::pair<int, int> DigModel::arrow() const
{
    const std::optional<dig::Slide> advised = advice();
    return advised ? dig::movedIntoSet(state().board, *advised) : std::pair(-1, -1);
}
