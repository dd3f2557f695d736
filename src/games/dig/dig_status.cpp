#include "games/dig/dig_levels.h"
#include "games/dig/dig_model.h"
#include "games/dig/dig_words.h"
#include "games/dig/rules/digs.h"
#include "text/grid_words.h"

QString DigModel::message() const
{
    const bool atRest = m_show.stage() == DigShow::Stage::Rest;
    if (m_hints.isThinking()) {
        return tr("Looking for a good slide…");
    }
    if (m_reshuffled && (atRest || m_show.stage() == DigShow::Stage::Shuffle)) {
        return tr("No slide would have made a set, so the blocks were shuffled");
    }
    if (isCoaching() && position().moves == 0) {
        return tr("Drag the marked block along the arrow. Three alike that touch vanish.");
    }
    if (isCoaching() && (position().moves == 1 || !isTeaching())) {
        return tr("Make sets on the numbered square. Each takes a layer of earth off the relic.");
    }
    if (m_show.wave() > 0 && relicCount() == 0) {
        return linesOf(
            {DigWords::chain(m_show.waveScores()), DigWords::earned(m_show.slidesEarned())});
    }
    return standingAdvice();
}

QString DigModel::whyLost() const
{
    const std::optional<dig::Way>& way = m_hints.known().plan;
    if (!way || !m_hints.isLost() || m_show.stage() != DigShow::Stage::Rest || m_show.isHeld()) {
        return {};
    }
    const int slides = m_hints.movesSincePar();
    return linesOf(
        {!dig::hasGoodSlide(state().board) ? tr("This dig is lost: no slide makes a set.")
         : way->beyondReach >= 0
             ? GridWords::located(tr("This dig is lost: the blocks run out before the relic on row "
                                     "%1, column %2 is free."),
                                  way->beyondReach, m_show.side())
             : tr("This dig is lost: the blocks run out before all the relics are free."),
         slides > 0 ? tr("Go back %n slide(s) to save it.", nullptr, slides) : QString()});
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
    if (picked() >= 0 && !m_show.isHeld()) {
        return tr("Tap a square in this block's row or column");
    }
    if (const core::Standing now = standing();
        now.hasStars() && !now.won && now.moves >= now.target) {
        return tr("Two stars are out of reach. Play on for one, or undo.");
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
    status.message =
        firstOf({m_show.forecast(), m_hints.isLost() ? QString() : status.message, message()});
    status.spoken =
        m_show.stage() == DigShow::Stage::Rest && !m_show.isHeld() ? status.message : QString();
    // The message says that a hint is being looked for.
    status.waitingFor.clear();
    status.refusal = whyLost();
    if (m_refusal && status.refusal.isEmpty()) {
        status.refusal = m_refusal == dig::Refusal::Locked
                             ? tr("Rock locks that line. Break it with a set beside it")
                             : tr("That slide makes no set of three");
    }
    if (status.over) {
        describeResult(status);
    }
    if (const int left = state().slidesLeft; state().style == dig::Style::Overtime) {
        //: How many moves are left. Keep it short.
        status.figures.append({"left", tr("Left", "moves"), QString::number(left),
                               left <= 2 ? Tone::Bad : Tone::Plain});
    }
    if (relicCount() == 0) {
        status.figures.append({"score", tr("Score"), QString::number(m_show.score())});
    }
    if (keepsScore()) {
        // A new best climbs with the waves, as the score does.
        const int best = m_records.bestScoreIn(mode());
        //: The best score. Keep it short.
        status.figures.append(
            {"best", tr("Best"),
             QString::number(best == score() && !m_show.isHeld() ? m_show.score() : best),
             Tone::Brass});
    }
}

void DigModel::describeResult(GameStatus& status) const
{
    status.heading = standing().won ? tr("All relics found") : tr("No slides are left");
    if (mode() == overtimeMode) {
        status.outcome = tr("Best score: %1").arg(m_records.bestScoreIn(mode()));
        status.nextText = tr("New board");
    }
    if (relicCount() == 0) {
        status.outcome = linesOf({summary(), status.outcome});
    }
}

QString DigModel::summary() const
{
    return relicCount() == 0 ? tr("Score: %1").arg(state().score)
                             : tr("Layers left: %1").arg(dig::layersLeft(state().relics));
}
