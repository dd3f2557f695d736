#include "games/yard/yard_records.h"

#include "games/yard/rules/daily.h"
#include "games/yard/yard_saves.h"
#include "session/daily_calendar.h"

#include <QLocale>

YardRecords::YardRecords(YardModel& yard, SaveFolder& saves, Settings& settings, QObject* parent)
    : QAbstractListModel(parent), m_yard(yard), m_saves(saves),
      m_runs(saves, yard_saves::runsName, yard_saves::runs), m_sitting(settings, "yard")
{
    saves.declare(yard_saves::kinds());
    m_records = saves.load(saveName, yard_saves::recordsFrom).value_or(yard::Records{});
    connect(&yard, &YardModel::realGameChanged, this, &YardRecords::update);
}

int YardRecords::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : yard::lastLevel;
}

QVariant YardRecords::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const int level = index.row() + 1;
    const auto best = m_records.levels.find(level);
    const bool cleared = best != m_records.levels.end();
    const bool unaided = cleared && !best->second.helped;
    switch (role) {
    case LevelRole:
        return level;
    case ReachedRole:
        return level == 1 || m_records.reached.contains(level);
    case StarsRole:
        return cleared ? yard::starsFor(best->second) : 0;
    case BestMovesRole:
        return unaided ? best->second.moves : 0;
    case BestParRole:
        return unaided ? best->second.par : 0;
    default:
        return {};
    }
}

QHash<int, QByteArray> YardRecords::roleNames() const
{
    return {{LevelRole, "level"},
            {ReachedRole, "reached"},
            {StarsRole, "stars"},
            {BestMovesRole, "bestMoves"},
            {BestParRole, "bestPar"}};
}

int YardRecords::starsOf(const yard::Records& records)
{
    int total = 0;
    for (const auto& [level, result] : records.levels) {
        total += yard::starsFor(result);
    }
    return total;
}

int YardRecords::bestRun() const
{
    return m_runs.values().isEmpty() ? 0 : *std::ranges::max_element(m_runs.values());
}

int YardRecords::streak() const
{
    return yard::streak(m_records, calendar::today());
}

int YardRecords::todaysStars() const
{
    const auto today = m_records.days.find(calendar::today());
    return today == m_records.days.end() ? 0 : yard::starsFor(today->second);
}

QString YardRecords::todaysDate()
{
    return DailyCalendar::shortDate(calendar::today());
}

int YardRecords::todaysWagons()
{
    return yard::levelOf(yard::dailyLevel(calendar::today())).wagons;
}

QString YardRecords::todaysStanding() const
{
    return DailyCalendar::standing(yard::daysOf(m_records));
}

QString YardRecords::dailyDate() const
{
    return DailyCalendar::shortDate(m_yard.setup().day);
}

QString YardRecords::dailyLine() const
{
    const int day = m_yard.setup().day;
    const auto found = m_records.days.find(day);
    if (m_yard.setup().mode != yard::Mode::Daily || found == m_records.days.end()) {
        return {};
    }
    const yard::LevelResult& best = found->second;
    const QString line =
        best.helped
            //: A result to share. %1 is the date, %2 a row of stars, %4 days in a row.
            ? tr("Shunting Yard %1 %2 %n move(s) with help, par %3, streak %4", nullptr, best.moves)
            //: A result to share. %1 is the date, %2 a row of stars, %4 days in a row.
            : tr("Shunting Yard %1 %2 %n move(s), par %3, streak %4", nullptr, best.moves);
    return line.arg(
        calendar::dateOf(day).toString(Qt::ISODate),
        QString(yard::starsFor(best), u'★').leftJustified(3, u'☆'), QString::number(best.par),
        QString::number(m_records.late.contains(day) ? 0 : yard::streak(m_records, day)));
}

void YardRecords::update()
{
    const std::optional<yard::Game>& game = m_yard.realGame();
    if (!game) {
        return;
    }
    const yard::Setup& setup = *game->current().setup;
    yard::Records achieved = yard::achievedBy(game->current());
    if (setup.mode == yard::Mode::Daily && !m_sitting.isOnTime(setup.day) &&
        !achieved.days.empty()) {
        achieved.late = {setup.day};
    }
    if (const yard::Report run = yard::report(yard::runOf(game->current()));
        setup.mode == yard::Mode::Run && run.stars > bestRun()) {
        m_runs.improve(QString::number(run.cleared()), run.stars);
    }
    const yard::Records next = yard::merged(m_records, achieved);
    if (next != m_records) {
        m_records = next;
        m_saves.merge(saveName, [next](const QJsonObject& onDisk) {
            const auto theirs = yard_saves::recordsFrom(onDisk).value_or(yard::Records{});
            return yard_saves::toJson(yard::merged(next, theirs));
        });
        emit dataChanged(index(0), index(rowCount() - 1));
    }
    emit changed();
}
