#include "session/game_model.h"

GameStatusView* GameModel::statusView()
{
    if (m_view == nullptr) {
        m_view = new GameStatusView(this);
        m_view->show(status());
        connect(this, &GameModel::changed, m_view, [this] { m_view->show(status()); });
    }
    return m_view;
}

void GameModel::soundStar(int star)
{
    using audio::Sound;
    emit sounded(star >= 3 ? Sound::ThirdStar : star == 2 ? Sound::SecondStar : Sound::FirstStar);
}

GameFigure GameModel::levelFigure(const QString& value, const QString& label)
{
    return {"level", label, value, GameFigure::Tone::Brass};
}

GameFigure GameModel::movesFigure(int moves, bool helped, const QString& label)
{
    return {.name = "moves",
            .label = label,
            .value = QString::number(moves),
            .glyph = helped ? "hint" : "",
            .remark = helped ? tr("With help") : QString()};
}

GameFigure GameModel::parFigure(const QString& value, bool proven)
{
    return {
        .name = "par",
        //: The most moves that earn three stars, as in golf.
        .label = tr("Par"),
        .value = value,
        .explanation =
            proven
                ? tr("Par is the best that can be done, and that is proved. It earns three stars.")
                : tr("Par is the mark to aim for. It may be possible to beat it.")};
}

GameFigure GameModel::targetFigure(int moves)
{
    return {.name = "target",
            //: The number of moves to stay within.
            .label = tr("Target"),
            .value = QString::number(moves),
            .explanation = tr("The target is par plus two moves. It earns two stars.")};
}

GameFigure GameModel::streakFigure(int days)
{
    return {.name = "streak",
            //: Days in a row with the daily puzzle solved. Keep it short.
            .label = tr("Streak"),
            .value = QString::number(days),
            .explanation = tr("The days in a row on which you solved that day's puzzle.")};
}

QString GameModel::priceInStars()
{
    return tr("With a hint, this puzzle earns one star at most and sets no record. Further hints "
              "cost nothing more.");
}

QString GameModel::firstOf(const QStringList& texts)
{
    const auto found = std::find_if_not(texts.begin(), texts.end(), std::mem_fn(&QString::isEmpty));
    return found == texts.end() ? QString() : *found;
}

QString GameModel::linesOf(QStringList texts)
{
    texts.removeAll(QString());
    return texts.join(u'\n');
}

void GameModel::keepEarned(GameStatus& status, const Finish& best)
{
    if (status.stars > 0 && best.stars > status.stars) {
        status.stars = best.stars;
        status.outcome += u'\n' + tr("You keep the stars from your better try.");
    }
}

void GameModel::watch(Timeline& session)
{
    session.onReplaced = [this] {
        QMetaObject::invokeMethod(this, &GameModel::replaced, Qt::QueuedConnection);
    };
}
