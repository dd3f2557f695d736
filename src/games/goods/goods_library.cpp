#include "games/goods/goods_library.h"

#include "games/goods/goods_saves.h"
#include "games/goods/goods_words.h"
#include "games/goods/rules/inglenook.h"

#include <QRandomGenerator>

namespace {

using Undo = Session<goods::Position>::Undo;

QString gradeKey(int level, int grade)
{
    return QStringLiteral("%1.%2 ").arg(level).arg(grade);
}

QList<int> starsInGrade(const Bests& records, int level, int grade)
{
    const QString key = gradeKey(level, grade);
    QList<int> stars;
    for (auto each = records.values().lowerBound(key);
         each != records.values().end() && each.key().startsWith(key); ++each) {
        stars.append(each.value());
    }
    return stars;
}

int bestOf(const QList<int>& stars)
{
    return stars.isEmpty() ? 0 : *std::max_element(stars.begin(), stars.end());
}

} // namespace

GoodsLibrary::GoodsLibrary(GoodsModel& yard, BranchLine& line, SaveFolder& saves,
                           Settings& settings, QObject* parent)
    : QObject(parent), m_yard(yard), m_line(line), m_settings(settings),
      m_records(saves, goods_saves::recordsName, Bests::stars)
{
    saves.declare(goods_saves::kinds());
    yard.session().keepIn(saves, goods_saves::logName, goods_saves::games());
    connect(&yard, &GoodsModel::won, this, &GoodsLibrary::record);
    connect(&yard, &GoodsModel::stepped, this, [this] {
        m_problem.clear();
        cancel();
        m_settings.setModeOf(goods_saves::settingsGroup, m_yard.session().mode());
        emit changed();
    });
}

int GoodsLibrary::starsIn(const Bests& records)
{
    int stars = 0;
    for (int level = 1; level <= goods::lastLevel; ++level) {
        for (int grade = 1; grade <= goods::lastGrade; ++grade) {
            stars += bestOf(starsInGrade(records, level, grade));
        }
    }
    return stars;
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
    return bestOf(starsInGrade(m_records, level, grade));
}

int GoodsLibrary::countOf(int level, int grade, int stars) const
{
    const QList<int> all = starsInGrade(m_records, level, grade);
    return static_cast<int>(
        std::count_if(all.begin(), all.end(), [&](int each) { return each >= stars; }));
}

bool GoodsLibrary::isInInglenook() const
{
    return m_yard.session().mode() == goods_saves::inglenookName;
}

bool GoodsLibrary::isInOwnJob() const
{
    return m_yard.session().mode() == goods_saves::ownName;
}

bool GoodsLibrary::hasInglenook() const
{
    return m_yard.session().gameOf(goods_saves::inglenookName).has_value();
}

bool GoodsLibrary::hasOwnJob() const
{
    return m_yard.session().gameOf(goods_saves::ownName).has_value();
}

void GoodsLibrary::resume()
{
    const QString last = m_settings.modeOf(goods_saves::settingsGroup,
                                           {goods_saves::lineName, goods_saves::inglenookName,
                                            goods_saves::ownName, goods_saves::dailyName});
    if (m_yard.session().gameOf(last)) {
        m_yard.session().open(last);
        m_yard.arrive();
    } else {
        m_line.resume();
    }
}

void GoodsLibrary::openInglenook()
{
    if (hasInglenook()) {
        m_yard.session().open(goods_saves::inglenookName);
        m_yard.arrive();
    }
}

void GoodsLibrary::openOwnJob()
{
    if (hasOwnJob()) {
        m_yard.session().open(goods_saves::ownName);
        m_yard.arrive();
    }
}

void GoodsLibrary::deal(int level, int grade)
{
    deal(QRandomGenerator::global()->generate64(), level, grade);
}

void GoodsLibrary::deal(std::uint64_t seed, int level, int grade)
{
    prepare(goods_saves::inglenookName,
            [=](core::Budget) { return goods::deal(seed, level, grade); });
}

QString GoodsLibrary::playCode(const QString& text)
{
    QString complaint = complaintAbout(text);
    if (complaint.isEmpty()) {
        prepare(goods_saves::ownName,
                [job = *goods::readCode(text.toStdString())](core::Budget budget) {
                    const goods::Solution found = goods::solve(job.yard, job.start, budget);
                    return found.solvable == false
                               ? std::nullopt
                               : std::optional(goods::Puzzle{job, {found.moves, found.proven}});
                });
    }
    return complaint;
}

void GoodsLibrary::cancel()
{
    if (isPreparing()) {
        m_deal.cancel();
        m_yard.setWaiting(false);
    }
    if (!m_yard.hasJob()) {
        resume();
    }
}

void GoodsLibrary::prepare(const QString& mode,
                           std::function<std::optional<goods::Puzzle>(core::Budget)> make)
{
    m_deal.start(
        std::move(make),
        [this, mode](const std::optional<goods::Puzzle>& puzzle) {
            if (puzzle) {
                m_yard.session().begin(mode, goods::opening(*puzzle), Undo::ToGameInSight);
                m_yard.arrive();
            } else {
                cancel();
                m_problem = GoodsWords::noSolution();
            }
            m_yard.setWaiting(false);
        },
        goods::standardStates);
    m_yard.setWaiting(true);
}

void GoodsLibrary::record()
{
    const goods::Puzzle& puzzle = m_yard.puzzle();
    if (puzzle.level > 0) {
        QString key = gradeKey(puzzle.level, goods::gradeOf(puzzle.level, puzzle.par()));
        for (const goods::Train& train : puzzle.job.start.tracks) {
            key += QString::fromStdString(train) + u'/';
        }
        m_records.improve(key, goods::starsFor(m_yard.position()));
    }
}
