#include "games/dig/dig_levels.h"
#include "games/dig/dig_model.h"
#include "games/dig/dig_words.h"
#include "games/dig/rules/digs.h"

QString DigModel::message() const
{
    const bool atRest = m_show.stage() == DigShow::Stage::Rest;
    if (m_hints.isThinking()) {
        return tr("Looking for a good slide…");
    }
    if (m_hints.isDeadEnd() && atRest) {
        return tr("This dig can no longer be won. Undo is always free.");
    }
    if (m_reshuffled && (atRest || m_show.stage() == DigShow::Stage::Shuffle)) {
        return tr("No slide would have made a set, so the blocks were shuffled");
    }
    if (isCoaching() && position().moves == 0) {
        return tr("Drag the marked block along the arrow. Three alike that touch vanish.");
    }
    if (isCoaching() && (atRest || m_show.wave() == 0) &&
        (position().moves == 1 || !isTeaching())) {
        return tr("Make sets on the numbered square. Each takes a layer of earth off the relic.");
    }
    if (m_show.wave() > 0 && (!atRest || state().style != dig::Style::Queued)) {
        return linesOf(
            {DigWords::chain(m_show.waveScores()), DigWords::earned(m_show.slidesEarned())});
    }
    return standingAdvice();
}

QString DigModel::ideaWords() const
{
    const auto next = m_hints.move(AnyHints::Half::Idea);
    return next ? DigWords::aim(dig::aimOf(state(), *dig::slide(state(), *next))) : QString();
}

QString DigModel::moveWords() const
{
    const auto* plan = m_hints.shown(AnyHints::Half::Move);
    return plan != nullptr && m_hints.move() ? DigWords::hint(hintFrom(), hintTo(), m_show.side(),
                                                              plan->proven || relicCount() == 0)
                                             : QString();
}

QString DigModel::standingAdvice() const
{
    if (picked() >= 0 && m_show.row() < 0 && m_show.column() < 0) {
        return tr("Tap a square in this block's row or column");
    }
    if (isTeaching() || state().clearsLines) {
        constexpr int firstWithLines = 13;
        return DigLevels::ideaOf(isTeaching() ? number() : firstWithLines);
    }
    if (state().style == dig::Style::Overtime) {
        return tr("Slides run out. A set of five earns one more, a set of six two, and so on.");
    }
    return relicCount() > 0 ? tr("Make sets of three on the numbered squares")
                            : tr("Slide a row or column to make a set of three");
}

QString DigModel::priceOfHelp() const
{
    if (!keepsScore()) {
        return PuzzleModel::priceOfHelp();
    }
    return standing().help == core::Help::None ? tr("With a hint, this game sets no best score.")
                                               : QString();
}

void DigModel::describe(GameStatus& status) const
{
    using Tone = GameFigure::Tone;
    PuzzleModel::describe(status);
    status.message = firstOf({status.message, message()});
    status.spoken = m_show.stage() == DigShow::Stage::Rest ? status.message : QString();
    // The message says that a hint is being looked for.
    status.waitingFor.clear();
    if (m_refusal) {
        status.refusal = m_refusal == dig::Refusal::Locked
                             ? tr("Rock locks that line. Break it with a set beside it")
                             : tr("That slide makes no set of three");
    }
    if (status.over) {
        describeResult(status);
    }
    if (relicCount() > 0 || state().style == dig::Style::Overtime) {
        //: How many moves are left. Keep it short.
        status.figures.append({"left", tr("Left", "moves"), QString::number(slidesLeft()),
                               slidesLeft() <= 2 ? Tone::Bad : Tone::Plain});
    }
    status.figures.append({"score", tr("Score"), QString::number(m_show.score())});
    if (keepsScore()) {
        // A new best climbs with the waves, as the score does.
        const int best = m_records.bestScoreIn(mode());
        //: The best score. Keep it short.
        status.figures.append({"best", tr("Best"),
                               QString::number(best == score() ? m_show.score() : best),
                               Tone::Brass});
    }
}

void DigModel::describeResult(GameStatus& status) const
{
    status.heading = standing().won     ? tr("All relics found")
                     : slidesLeft() > 0 ? tr("No slide makes a set")
                                        : tr("No slides are left");
    if (standing().won && mode() == digsMode && number() == dig::lastDig) {
        status.nextText = tr("Endless");
    }
    if (mode() == overtimeMode) {
        status.outcome = tr("Best score: %1").arg(m_records.bestScoreIn(mode()));
        status.nextText = tr("New board");
    }
    const int bonus = dig::bonusFor(state());
    status.outcome =
        linesOf({status.outcome,
                 //: %1 is the points scored, %2 the bonus, and %3 their sum.
                 bonus > 0 ? tr("Score: %1 + %2 for %n spare slide(s) = %3", nullptr, slidesLeft())
                                 .arg(score())
                                 .arg(bonus)
                                 .arg(score() + bonus)
                           : tr("Score: %1").arg(score())});
}

QString DigModel::summary() const
{
    return relicCount() == 0 ? tr("Score: %1").arg(state().score)
                             : tr("Layers left: %1. Slides left: %2.")
                                   .arg(dig::layersLeft(state().relics))
                                   .arg(slidesLeft());
}
