#include "games/goods/goods_library.h"

#include "games/goods/goods_saves.h"
#include "games/goods/goods_words.h"
#include "games/goods/rules/daily.h"
#include "games/goods/rules/inglenook.h"

#include <QRandomGenerator>

namespace {

QString gradeKey(int level, int grade)
{
    return QStringLiteral("%1.%2 ").arg(level).arg(grade);
}

} // namespace

GoodsLibrary::GoodsLibrary(Session<goods::Rules>& session, StarLedger& ledger, SaveFolder& saves,
                           QObject* parent)
    : QObject(parent), m_session(session), m_ledger(ledger),
      m_onTime(saves, goods_saves::dailyStreakName, goods_saves::onTime)
{
}

StarLedger::Book GoodsLibrary::inglenookStars()
{
    StarLedger::Book book{goods_saves::recordsName};
    for (int level = 1; level <= goods::lastLevel; ++level) {
        for (int grade = 1; grade <= goods::lastGrade; ++grade) {
            book.groups.append(gradeKey(level, grade));
        }
    }
    return book;
}

QString GoodsLibrary::complaintAbout(const QString& text)
{
    constexpr std::uint64_t glance = 2000;
    const auto job = goods::readCode(text.left(goods::maxFileBytes + 1).toStdString());
    if (!job) {
        return GoodsWords::error(job.error());
    }
    if (goods::isDone(job->yard, job->start)) {
        return GoodsWords::nothingToDo();
    }
    return goods::solve(job->yard, job->start, {glance}).solvable == false
               ? GoodsWords::noSolution()
               : QString();
}

QString GoodsLibrary::titleOfLevel(int level)
{
    return level == 1 ? QStringLiteral("\u200E3-2-2") : QStringLiteral("\u200E5-3-3");
}

QString GoodsLibrary::titleOfGrade(int grade)
{
    //: How hard a job is.
    return QStringList{tr("Easy"), tr("Medium"), tr("Hard")}.value(grade - 1);
}

QString GoodsLibrary::parsOf(int level, int grade)
{
    const auto [least, most] = goods::parsOf(level, grade);
    return tr("Par %1 to %2").arg(least).arg(most);
}

int GoodsLibrary::starsOf(int level, int grade) const
{
    return m_ledger.bestIn(goods_saves::recordsName, gradeKey(level, grade));
}

int GoodsLibrary::countOf(int level, int grade, int stars) const
{
    return m_ledger.in(goods_saves::recordsName).countIn(gradeKey(level, grade), stars);
}

core::Days GoodsLibrary::days() const
{
    core::Days all;
    for (const auto& [day, stars] :
         m_ledger.in(goods_saves::dailyStarsName).values().asKeyValueRange()) {
        all[day.toInt()] = {stars, m_onTime.of(day) == 0};
    }
    return all;
}

bool GoodsLibrary::inglenookWaits() const
{
    return m_session.hasGameIn(goods_saves::inglenookName);
}

bool GoodsLibrary::ownJobWaits() const
{
    return m_session.hasGameIn(goods_saves::ownName);
}

void GoodsLibrary::openInglenook()
{
    m_session.open(goods_saves::inglenookName);
}

void GoodsLibrary::openOwnJob()
{
    m_session.open(goods_saves::ownName);
}

void GoodsLibrary::openDay(int day)
{
    if (!m_session.open(goods_saves::dailyName, std::to_string(day))) {
        m_session.begin(goods_saves::dailyName, goods::opening(goods::dailyJob(day)),
                        WayBack::FromAMap);
    }
}

void GoodsLibrary::deal(int level, int grade)
{
    deal(QRandomGenerator::global()->generate64(), level, grade);
}

void GoodsLibrary::deal(std::uint64_t seed, int level, int grade)
{
    m_session.prepare(
        goods_saves::inglenookName,
        [=](core::Budget) { return goods::opening(goods::deal(seed, level, grade)); },
        WayBack::ToGameInSight);
}

QString GoodsLibrary::playCode(const QString& text)
{
    QString complaint = complaintAbout(text);
    if (complaint.isEmpty()) {
        const QString name =
            storage::tidiedName(QString::fromStdString(goods::nameInCode(text.toStdString())))
                .left(storage::longestName);
        const auto solve = [job = *goods::readCode(text.toStdString()),
                            name = name.toStdString()](core::Budget budget) {
            const goods::Solution found = goods::solve(job.yard, job.start, budget);
            return found.solvable == false
                       ? std::nullopt
                       : std::optional(goods::opening({.job = job,
                                                       .solution = {found.moves, found.proven},
                                                       .name = name,
                                                       .atLeast = found.atLeast}));
        };
        m_session.prepare(goods_saves::ownName, solve, WayBack::ToGameInSight,
                          goods::standardStates, [this] { emit foundImpossible(); });
    }
    return complaint;
}

void GoodsLibrary::record(int stars, bool onTime)
{
    const goods::Puzzle& puzzle = *m_session.current().puzzle;
    if (puzzle.day) {
        m_onTime.improve(QString::number(*puzzle.day), onTime ? 1 : 0);
        m_ledger.earn(goods_saves::dailyStarsName, QString::number(*puzzle.day), stars);
    }
    if (puzzle.level > 0) {
        QString key = gradeKey(puzzle.level, goods::gradeOf(puzzle.level, puzzle.par()));
        for (const goods::Train& train : puzzle.job.start.tracks) {
            key += QString::fromStdString(train) + u'/';
        }
        m_ledger.earn(goods_saves::recordsName, key, stars);
    }
}
