#pragma once

#include "session/game_model.h"
#include "station/rules/rewards.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>
#include <functional>
#include <vector>

// What a win has just brought to the station, for as long as its result card is there.
class RewardNews : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // Both are empty while there is none.
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString art READ art NOTIFY changed)

public:
    // `allStars` adds up every game's.
    RewardNews(std::function<int()> allStars, QObject* parent);

    QString text() const;
    QString art() const;

    void watch(GameModel& game);
    void clear();

signals:
    void changed();

private:
    void announce(int gained);

    std::function<int()> m_allStars;
    std::vector<station::Reward> m_earned;
    bool m_cardCame = false;
};
