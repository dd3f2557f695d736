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

GameFigure GameModel::parFigure(const QString& value)
{
    //: The most moves that earn three stars, as in golf.
    return {"par", tr("Par"), value};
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

void GameModel::keepEarned(GameStatus& status, const Finish& best)
{
    if (status.stars > 0 && best.stars > status.stars) {
        status.stars = best.stars;
        status.outcome += u'\n' + tr("The stars of your better try stay.");
    }
}

void GameModel::watch(Timeline& session)
{
    session.onReplaced = [this] {
        QMetaObject::invokeMethod(this, &GameModel::replaced, Qt::QueuedConnection);
    };
}
