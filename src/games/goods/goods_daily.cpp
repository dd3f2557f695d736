#include "games/goods/goods_daily.h"

#include "games/goods/goods_saves.h"
#include "games/goods/rules/daily.h"

GoodsDaily::GoodsDaily(GoodsModel& yard, SaveFolder& saves, Settings& settings, QObject* parent)
    : QObject(parent), m_yard(yard), m_stars(saves, goods_saves::dailyStarsName, Bests::stars),
      m_onTime(saves, goods_saves::dailyStreakName, goods_saves::onTime),
      m_sitting(settings, goods_saves::settingsGroup),
      m_calendar({[this] { return days(); }, describe, [this](int day) { open(day); }}, this)
{
    connect(&yard, &GoodsModel::stepped, this, [this] {
        if (const std::optional<int> day = m_yard.puzzle().day) {
            m_sitting.isOnTime(*day);
        }
        emit changed();
    });
    connect(&yard, &GoodsModel::won, this, [this] {
        if (const std::optional<int> day = m_yard.puzzle().day) {
            m_stars.improve(QString::number(*day), goods::starsFor(m_yard.position()));
            m_onTime.improve(QString::number(*day), m_sitting.isOnTime(*day) ? 1 : 0);
        }
    });
}

core::Days GoodsDaily::days() const
{
    core::Days all;
    for (const auto& [day, stars] : m_stars.values().asKeyValueRange()) {
        all[day.toInt()] = {stars, m_onTime.of(day) == 0};
    }
    return all;
}

QString GoodsDaily::describe(int day)
{
    return tr("par %1").arg(goods::dailyPar(day));
}

QString GoodsDaily::share() const
{
    const int day = m_yard.puzzle().day.value_or(0);
    //: A result to share. %1 is the date, %2 a row of stars, %4 days in a row.
    return tr("Shunting Yard goods job %1 %2 %n move(s), par %3, streak %4", nullptr,
              m_yard.state().count)
        .arg(
            calendar::dateOf(day).toString(Qt::ISODate),
            QString(goods::starsFor(m_yard.position()), u'★').leftJustified(3, u'☆'),
            QString::number(m_yard.puzzle().par()),
            QString::number(m_onTime.of(QString::number(day)) > 0 ? core::streak(days(), day) : 0));
}

void GoodsDaily::open(int day)
{
    Session<goods::Position>& session = m_yard.session();
    if (!session.open(goods_saves::dailyName, std::to_string(day))) {
        session.begin(goods_saves::dailyName, goods::opening(goods::dailyJob(day)),
                      Session<goods::Position>::Undo::FromAMap);
    }
    m_yard.arrive();
}
