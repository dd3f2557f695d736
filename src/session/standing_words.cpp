#include "session/standing_words.h"

using core::Standing;

QList<GameFigure> StandingWords::figures(const Standing& standing)
{
    const bool helped = standing.help != core::Help::None;
    QList<GameFigure> all{{.name = "moves",
                           .label = standing.onRails ? tr("Moves", "of an engine") : tr("Moves"),
                           .value = QString::number(standing.moves),
                           .glyph = helped ? "hint" : "",
                           .remark = helped ? tr("With help") : QString()}};
    if (standing.parIs != Standing::Par::None) {
        all.append(par(standing));
    }
    if (standing.onRails && standing.target > 0) {
        all.append({.name = "target",
                    //: The number of moves to stay within.
                    .label = tr("Target"),
                    .value = QString::number(standing.target),
                    .explanation = tr("The target is par plus two moves. It earns two stars.")});
    }
    return all;
}

GameFigure StandingWords::par(const Standing& standing)
{
    using enum Standing::Par;
    GameFigure figure{
        .name = "par",
        //: The most moves that earn three stars, as in golf.
        .label = tr("Par"),
        .value = standing.parIs == Pending      ? "…"
                 : standing.parIs == Impossible ? "–"
                                                : QString::number(standing.par),
        .explanation =
            standing.parIs == Proven || standing.parIs == Impossible
                ? tr("Par is the best that can be done, and that is proved. It earns three stars.")
                : tr("Par is the mark to aim for. It may be possible to beat it.")};
    if (standing.parIs == Unknown) {
        figure.value = "?";
        figure.remark = tr("Not known");
    } else if (standing.parIs == BestFound) {
        //: Stands above the fewest moves, where those are not known exactly. Keep it short.
        figure.label = tr("Fewest");
        figure.value.prepend(standing.atLeast > 0
                                 ? QStringLiteral(u"\u200E%1–").arg(standing.atLeast)
                                 : QStringLiteral(u"\u200E≤ "));
        figure.explanation = tr("The shortest way is not proved, so there is no par. The last "
                                "number is the best that was found.");
        figure.remark = tr("Best found, not proved");
    }
    return figure;
}

QString StandingWords::price(core::Help help)
{
    return (help == core::Help::None
                ? tr("A move costs one star: this play then earns two at most.")
                : tr("Another move costs one more star: this play then earns one. Further moves "
                     "are free.")) +
           u'\n' + tr("A later play without help can earn all three.");
}

void StandingWords::markPar(GameStatus& status, bool isInReach)
{
    GameFigure& par = status.figure("par");
    par.tone = isInReach ? GameFigure::Tone::Good : GameFigure::Tone::Bad;
    par.glyph = isInReach ? "check" : "close";
    par.remark = isInReach ? tr("Par is within reach") : tr("Par is out of reach");
}

QString StandingWords::nextStar(const Standing& standing, int stars)
{
    if (stars == 0 || stars == 3) {
        return {};
    }
    const int most = stars == 1 ? standing.target : standing.par;
    if (standing.moves <= most) {
        return tr("For the next star, play it again without help.");
    }
    //: %1 is a number of moves or arrows.
    return (core::mostStarsWith(standing.help) > stars
                ? tr("For the next star, do it in %1 or fewer.")
                //: %1 is a number of moves or arrows.
                : tr("For the next star, do it in %1 or fewer, without help."))
        .arg(most);
}

QString StandingWords::outcome(const Standing& standing)
{
    const int moves = standing.moves;
    switch (standing.outcome()) {
    case Standing::Outcome::Lost:
        return tr("Undo is always free.");
    case Standing::Outcome::ParUnknown:
        return tr("%n move(s). The shortest way is not known.", nullptr, moves);
    case Standing::Outcome::Unproven:
        return tr("%n move(s). The best found was %1, and it is not proved.", nullptr, moves)
            .arg(standing.par);
    case Standing::Outcome::Helped:
        return tr("%n move(s), with help. Par is %1.", nullptr, moves).arg(standing.par);
    case Standing::Outcome::AtPar:
        if (standing.onRails) {
            return tr("%n move(s): there is no shorter way.", "of an engine", moves);
        }
        return standing.parIs == Standing::Par::Proven
                   ? tr("%n move(s): there is no shorter way.", nullptr, moves)
                   : tr("Done in %n move(s)", nullptr, moves);
    case Standing::Outcome::AbovePar:
        return tr("%n move(s). Par is %1.", nullptr, moves).arg(standing.par);
    }
    return {};
}

void StandingWords::fillCard(GameStatus& status, const Standing& standing, const QString& outcome,
                             int bestStars)
{
    const bool cannotImprove =
        standing.onRails && standing.moves <= standing.par && standing.help == core::Help::None;
    status.over = true;
    status.stars = standing.stars;
    status.outcome = outcome;
    status.againText = !standing.won || cannotImprove ? QString() : tr("Try again");
    status.nextText = standing.won ? tr("Next level") : tr("Try again");
    if (status.stars > 0 && bestStars > status.stars) {
        status.stars = bestStars;
        status.outcome += u'\n' + tr("You keep the stars from your better try.");
    }
    status.nextStar = nextStar(standing, status.stars);
}
