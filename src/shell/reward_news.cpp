#include "shell/reward_news.h"

#include "station/station_model.h"

#include <QLocale>

RewardNews::RewardNews(std::function<int()> allStars, QObject* parent)
    : QObject(parent), m_allStars(std::move(allStars))
{
}

QString RewardNews::text() const
{
    QStringList lines;
    for (const station::Reward& reward : m_earned) {
        lines.append(StationModel::nameOf(reward));
    }
    return lines.isEmpty() ? QString() : tr("New at the station") + u'\n' + lines.join(u" · ");
}

QString RewardNews::art() const
{
    if (m_earned.empty()) {
        return {};
    }
    const station::Reward& last = m_earned.back();
    return QString::fromStdString(std::string(last.under) + ' ' + std::string(last.art)).trimmed();
}

void RewardNews::watch(GameModel& game)
{
    connect(&game.ledger(), &StarLedger::earned, this, &RewardNews::announce);
    connect(&game, &GameModel::changed, this, [this, &game] {
        if (!m_earned.empty()) {
            const bool over = game.status().over;
            if (std::exchange(m_cardCame, over) && !over) {
                clear();
            }
        }
    });
}

void RewardNews::clear()
{
    m_earned.clear();
    m_cardCame = false;
    emit changed();
}

void RewardNews::announce(int gained)
{
    const int stars = m_allStars();
    m_earned = station::rewards();
    std::erase_if(m_earned, [&](const station::Reward& reward) {
        return reward.stars <= stars - gained || reward.stars > stars;
    });
    emit changed();
}
