#include "session/daily_calendar.h"

#include <QLocale>

namespace {

constexpr int week = 7;

// Every other number in the game has the wagons' digits.
QString dateText(QDate date, const QString& format)
{
    QString text = QLocale().toString(date, format);
    for (QChar& each : text) {
        each = each.isDigit() ? QChar(u'0' + each.digitValue()) : each;
    }
    return text;
}

// The region decides this, whatever language the game speaks.
int firstDayOfWeek()
{
    return QLocale::system().firstDayOfWeek();
}

} // namespace

DailyCalendar::DailyCalendar(Source source, Settings& settings, QString group, QObject* parent)
    : QObject(parent), m_source(std::move(source)), m_settings(settings), m_group(std::move(group)),
      m_cells({"day", "number", "date", "stars", "late", "today", "open"}, this)
{
    m_minute.setTimerType(Qt::PreciseTimer);
    connect(&m_minute, &QTimer::timeout, this, [this] {
        awaitNextMinute();
        emit ticked();
    });
    awaitNextMinute();
}

QString DailyCalendar::shortDate(int day)
{
    //: A short date in Qt's letters: d is the day, M the month's number, MMM its short name.
    return dateText(calendar::dateOf(day), tr("d MMM"));
}

bool DailyCalendar::isOnTime()
{
    constexpr int graceHours = 3;
    const int played = day().value_or(0);
    // Two keys take turns, so that a look at today's puzzle does not forget yesterday's.
    const QString key = m_group + (played % 2 == 0 ? "/evenDay" : "/oddDay");
    const QDateTime now = calendar::now();
    const int daysLate = calendar::dayOf(now.date()) - played;
    if (daysLate <= 0) {
        m_settings.setValue(key, played);
        return true;
    }
    return daysLate == 1 && now.time().hour() < graceHours &&
           m_settings.values()[key].toInt() == played;
}

QString DailyCalendar::filled(const QString& line, int stars, int par) const
{
    const int played = day().value_or(0);
    core::Days days = m_source.days();
    return line.arg(calendar::dateOf(played).toString(Qt::ISODate),
                    QString(stars, u'★').leftJustified(3, u'☆'), QString::number(par),
                    QString::number(days[played].late ? 0 : core::streak(days, played)));
}

QString DailyCalendar::summary() const
{
    const int days = streak();
    return todaysStars() > 0 ? tr("Solved, streak %1").arg(days)
           : days > 0        ? tr("Streak %1").arg(days)
                             : m_source.describe(calendar::today());
}

QString DailyCalendar::month() const
{
    //: A month's name and its year.
    return tr("%1 %2", "month")
        .arg(QLocale().standaloneMonthName(m_month.month()), QString::number(m_month.year()));
}

QStringList DailyCalendar::weekdays()
{
    QStringList names;
    for (int column = 0; column < week; ++column) {
        names.append(QLocale().standaloneDayName((firstDayOfWeek() + column - 1) % week + 1,
                                                 QLocale::NarrowFormat));
    }
    return names;
}

QString DailyCalendar::tomorrow() const
{
    //: %1 is a few words, such as "15 wagons".
    return tr("Tomorrow: %1").arg(m_source.describe(calendar::today() + 1));
}

void DailyCalendar::describe(GameStatus& status) const
{
    const int played = day().value_or(0);
    //: It stands above the date of a daily puzzle. Keep it short.
    status.figures.prepend(GameFigure::level(shortDate(played), tr("Daily")));
    status.figures.append(
        {.name = "streak",
         //: Days in a row with the daily puzzle solved. Keep it short.
         .label = tr("Streak"),
         .value = QString::number(streak()),
         .explanation = tr("The days in a row on which you solved that day's puzzle.")});
    if (!status.over) {
        return;
    }
    status.share = m_source.result();
    const core::Days days = m_source.days();
    if (days.contains(played) && days.at(played).late) {
        status.outcome += u'\n' + tr("A past day earns its stars, but mends no streak.");
    }
    if (offersToday()) {
        //: %1 is a few words, such as "15 wagons".
        status.outcome += u'\n' + tr("Today: %1").arg(m_source.describe(calendar::today()));
        status.nextText = tr("Today's puzzle");
        return;
    }
    const QDateTime now = calendar::now();
    const qint64 minutes = (now.secsTo(now.date().addDays(1).startOfDay()) + 59) / 60;
    status.outcome += u'\n' + tomorrow();
    //: The time until tomorrow's puzzle, in hours and minutes.
    status.countdown = tr("It opens in %1 h %2 min").arg(minutes / 60).arg(minutes % 60);
    status.nextText = tr("Calendar");
}

bool DailyCalendar::offersToday() const
{
    return day() < calendar::today() && !m_source.days().contains(calendar::today());
}

void DailyCalendar::reset()
{
    const QDate today = calendar::now().date();
    show({today.year(), today.month(), 1});
}

void DailyCalendar::turn(int months)
{
    if (months < 0 ? hasEarlier() : hasLater()) {
        show(m_month.addMonths(months));
    }
}

void DailyCalendar::play(int day) const
{
    if (day <= calendar::today()) {
        m_source.open(day);
    }
}

void DailyCalendar::show(QDate month)
{
    m_month = month;
    const core::Days days = m_source.days();
    const int lead = (month.dayOfWeek() - firstDayOfWeek() + week) % week;
    RowModel::Rows rows;
    for (int cell = 0; cell < 6 * week; ++cell) {
        const QDate date = month.addDays(cell - lead);
        const int day = calendar::dayOf(date);
        const core::DayResult result = days.contains(day) ? days.at(day) : core::DayResult();
        rows.append({day, date.month() == month.month() ? date.day() : 0, shortDate(day),
                     result.stars, result.late, day == calendar::today(),
                     day <= calendar::today()});
    }
    m_cells.show(rows);
    emit changed();
}

void DailyCalendar::awaitNextMinute()
{
    constexpr int minuteMs = 60'000;
    m_minute.start(minuteMs - calendar::now().time().msecsSinceStartOfDay() % minuteMs);
}
