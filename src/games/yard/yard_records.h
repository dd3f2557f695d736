#pragma once

#include "games/yard/rules/records.h"
#include "games/yard/yard_model.h"
#include "session/calendar.h"
#include "storage/bests.h"

#include <QAbstractListModel>
#include <QDate>

// Stars, personal bests and the daily streak. The rows are the level map.
class YardRecords : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int stars READ stars NOTIFY changed)
    Q_PROPERTY(int highestLevel READ highestLevel NOTIFY changed)
    // The most stars that one run has earned.
    Q_PROPERTY(int bestRun READ bestRun NOTIFY changed)
    Q_PROPERTY(int streak READ streak NOTIFY changed)
    // 0 while today's daily yard is unsolved.
    Q_PROPERTY(int todaysStars READ todaysStars NOTIFY changed)
    Q_PROPERTY(QString todaysDate READ todaysDate NOTIFY changed)
    Q_PROPERTY(int todaysWagons READ todaysWagons NOTIFY changed)
    // Whether it is solved, and the streak, in words.
    Q_PROPERTY(QString todaysStanding READ todaysStanding NOTIFY changed)
    // The date of the daily yard in play, in few letters.
    Q_PROPERTY(QString dailyDate READ dailyDate NOTIFY changed)
    // The best result of the daily yard in play, as a line to share.
    Q_PROPERTY(QString dailyLine READ dailyLine NOTIFY changed)

public:
    enum Role : std::uint16_t {
        LevelRole = Qt::UserRole + 1,
        ReachedRole,
        StarsRole,
        // The personal best and its yard's par. 0 if there is none.
        BestMovesRole,
        BestParRole,
    };
    static constexpr QLatin1String saveName{"yard-records"};

    YardRecords(YardModel& yard, SaveFolder& saves, Settings& settings, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    const yard::Records& records() const { return m_records; }
    static int starsOf(const yard::Records& records);
    int stars() const { return starsOf(m_records); }
    int highestLevel() const { return m_records.reached.empty() ? 1 : *m_records.reached.rbegin(); }
    int bestRun() const;
    int streak() const;
    int todaysStars() const;
    static QString todaysDate();
    static int todaysWagons();
    QString todaysStanding() const;
    QString dailyDate() const;
    QString dailyLine() const;

    // Has the figures read again: the date may have changed while the game stood open.
    Q_INVOKABLE void refresh() { emit changed(); }

signals:
    void changed();

private:
    void update();

    YardModel& m_yard;
    SaveFolder& m_saves;
    yard::Records m_records;
    Bests m_runs;
    calendar::Sitting m_sitting;
};
