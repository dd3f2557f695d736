#include "session/standing_words.h"

using core::Standing;

QList<GameFigure> StandingWords::figures(const Standing& standing)
{
    QList<GameFigure> all{{.name = "moves",
                           .label = standing.onRails ? tr("Moves", "of an engine") : tr("Moves"),
                           .value = QString::number(standing.moves),
                           .glyph = standing.helped ? "hint" : "",
                           .remark = standing.helped ? tr("With help") : QString()}};
    if (standing.parIs != Standing::Par::None) {
        all.append(par(standing));
    }
    if (standing.target > 0) {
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
        figure.value.prepend(u"\u200E≤ ");
        figure.remark = tr("Best found, not proved");
    }
    return figure;
}

QString StandingWords::price()
{
    return tr("With a hint, this puzzle earns one star at most and sets no record. Further hints "
              "cost nothing more.");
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
        return standing.onRails
                   ? tr("%n move(s) with help: one star, and no record.", nullptr, moves)
                   : tr("%n move(s) with help: one star.", nullptr, moves);
    case Standing::Outcome::AtPar:
        if (standing.onRails) {
            return tr("%n move(s): there is no shorter way.", "of an engine", moves);
        }
        return standing.parIs == Standing::Par::Proven
                   ? tr("%n move(s): there is no shorter way.", nullptr, moves)
                   : tr("Done in %n move(s)", nullptr, moves);
    case Standing::Outcome::AbovePar:
        return standing.target > 0
                   ? tr("%n move(s). Par is %1, and the target is %2.", nullptr, moves)
                         .arg(standing.par)
                         .arg(standing.target)
                   : tr("Moves: %1. Three stars allow %2.").arg(moves).arg(standing.par);
    }
    return {};
}

void StandingWords::fillCard(GameStatus& status, const Standing& standing, const QString& outcome,
                             int bestStars)
{
    const bool cannotImprove = standing.onRails && standing.moves <= standing.par;
    status.over = true;
    status.stars = standing.stars;
    status.outcome = outcome;
    status.againText = !standing.won ? tr("Undo") : cannotImprove ? QString() : tr("Try again");
    status.nextText = standing.won ? tr("Next level") : tr("Try again");
    if (status.stars > 0 && bestStars > status.stars) {
        status.stars = bestStars;
        status.outcome += u'\n' + tr("You keep the stars from your better try.");
    }
}
