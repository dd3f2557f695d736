#include "games/goods/branch_line_model.h"

#include "games/goods/goods_saves.h"
#include "games/goods/job_names.h"
#include "games/goods/rules/code.h"
#include "session/rail_sketch.h"

#include <QCoreApplication>

#include <numeric>

namespace {

constexpr const char* endKey = "end";

// As in Stock.qml.
int liveryOf(goods::Wagon wagon)
{
    const auto special = std::string_view("TMU").find(wagon);
    return special == std::string_view::npos ? (wagon - 'A') % 12 : 8 + static_cast<int>(special);
}

QString idOf(int job)
{
    return QString::fromStdString(goods::line::jobs()[job].id);
}

} // namespace

BranchLine::BranchLine(Session<goods::Rules>& session, StarLedger& ledger, OwnBests& bests,
                       SaveFolder& saves, Settings& settings, QObject* parent)
    : QObject(parent), m_session(session), m_ledger(ledger), m_bests(bests), m_settings(settings),
      m_arrivals(saves, goods_saves::arrivalsName, goods_saves::arrivals)
{
    for (int each = 0; each < goods::line::jobCount; ++each) {
        const goods::line::Entry& entry = goods::line::jobs()[each];
        note(each, ledger.in(goods_saves::lineStarsName).of(idOf(each)));
        // A save from before solutions were kept may still tell the count.
        if (starsOf(each) > 0 && !entry.former && bestOf(each) == 0) {
            const std::string code = goods::codeOf(entry.job);
            const Finish last = session.histories().log().best(goods_saves::lineName, code);
            bests.improve(code, {starsOf(each) == 3              ? entry.par
                                 : last.help == core::Help::More ? 0
                                                                 : last.moves});
        }
    }
}

void BranchLine::note(int job, int stars)
{
    m_stars.at(job) = std::max(m_stars.at(job), stars);
    if (stars > 0) {
        for (const goods::Sign& sign : goods::signsIn(goods::line::jobs()[job].job)) {
            m_signsMet |= 1U << static_cast<int>(sign.kind);
        }
    }
}

int BranchLine::bestOf(int job) const
{
    return m_bests.of(goods::codeOf(goods::line::jobs()[job].job)).moves;
}

int BranchLine::stars() const
{
    return m_ledger.in(goods_saves::lineStarsName).total();
}

void BranchLine::record(int job, int stars)
{
    note(job, stars);
    m_ledger.earn(goods_saves::lineStarsName, idOf(job), stars);
}

QString BranchLine::titleOf(int stop)
{
    //: The stops of a country railway. Keep them short.
    return QStringList{tr("Village halt"), tr("Market town"), tr("Colliery"), tr("Sawmill"),
                       tr("Gasworks"),     tr("Dairy"),       tr("Harbour"),  tr("Summit junction")}
        .value(stop - 1);
}

QString BranchLine::ideaOf(int stop)
{
    return QStringList{tr("Several wagons at once"),
                       tr("Spare wagons in the way"),
                       tr("Deliveries to several sidings"),
                       tr("Long wagons"),
                       tr("Tankers"),
                       tr("Sheds"),
                       tr("Running round"),
                       tr("All of it together")}
        .value(stop - 1);
}

QString BranchLine::engineOf(int stop)
{
    //: The names of engines, each after its colour.
    return QStringList{tr("Ivy"),      tr("Poppy"), tr("Plum"),       tr("Soot"),    tr("Chestnut"),
                       tr("Marigold"), tr("Cream"), tr("Kingfisher"), tr("Snowdrop")}
        .value(stop);
}

QString BranchLine::nameOf(int job)
{
    return QCoreApplication::translate("Jobs", jobNames.at(job));
}

int BranchLine::job() const
{
    const std::optional<goods::Game>& game = m_session.histories().gameOf(goods_saves::lineName);
    return game ? std::max(0, game->current().puzzle->lineJob) : 0;
}

int BranchLine::nextJob() const
{
    const std::optional<goods::Game>& game = m_session.histories().gameOf(goods_saves::lineName);
    if (starsOf(job()) == 0 || (game && goods::Rules::isUnderWay(game->current()))) {
        return job();
    }
    const auto unsolved = static_cast<int>(std::ranges::find(m_stars, 0) - m_stars.begin());
    return goods::line::nextAfter(m_stars, job())
        .value_or(unsolved < goods::line::jobCount ? unsolved : -1);
}

int BranchLine::nextStop() const
{
    return nextJob() < 0 ? stops() : goods::line::jobs()[nextJob()].stop;
}

int BranchLine::travel()
{
    constexpr const char* key = "map/spot";
    const int last = std::clamp(m_settings.values()[key].toInt(), 0, stops());
    m_settings.setValue(key, nextStop());
    return last;
}

QVariant BranchLine::sketchOf(int job)
{
    const auto wagonsOf = [](const goods::Train& train) {
        QList<RailSketch::Wagon> wagons;
        for (const goods::Wagon each : train) {
            wagons.append(
                {each == 'X' ? RailSketch::spareInk : RailSketch::firstLivery + liveryOf(each),
                 goods::isLong(each) ? 2 : 1});
        }
        return wagons;
    };
    const auto& [yard, start] = goods::line::jobs()[job].job;
    RailSketch sketch{{}, yard.nearHeadshunt, yard.farHeadshunt};
    for (const goods::Track& track : yard.tracks) {
        sketch.tracks.append({track.places, wagonsOf(start.tracks[sketch.tracks.size()]),
                              wagonsOf(track.wanted), goods::opensTo(track, goods::End::Near),
                              goods::opensTo(track, goods::End::Far), track.shed});
    }
    return sketch.drawn().numbers();
}

int BranchLine::finishedStop() const
{
    return isFinished(stop()) && m_arrivals.of(QString::number(stop())) == 0 ? stop() : 0;
}

bool BranchLine::isEndingDue() const
{
    return isAllFinished() && m_arrivals.of(endKey) == 0;
}

int BranchLine::starsAt(int stop) const
{
    const auto its =
        std::span(m_stars).subspan(goods::line::firstOf(stop), goods::line::jobsAtAStop);
    return std::accumulate(its.begin(), its.end(), 0);
}

int BranchLine::countOf(int stars, bool optional) const
{
    int count = 0;
    for (int each = 0; each < goods::line::jobCount; ++each) {
        count += starsOf(each) >= stars && (!optional || isOptional(each)) ? 1 : 0;
    }
    return count;
}

bool BranchLine::isOpen(int job) const
{
    return m_settings.allOpen() || goods::line::isOpen(m_stars, job);
}

void BranchLine::resume()
{
    if (!m_session.open(goods_saves::lineName)) {
        m_session.begin(goods_saves::lineName, goods::opening(goods::line::puzzleOf(0)));
    }
}

void BranchLine::open(int job)
{
    if (job < 0 || job >= goods::line::jobCount || !isOpen(job)) {
        return;
    }
    if (const std::optional<goods::Job>& former = goods::line::jobs()[job].former;
        former && std::ranges::count(m_session.keysUnderWay(goods_saves::lineName),
                                     goods::codeOf(*former)) > 0) {
        m_session.open(goods_saves::lineName, goods::codeOf(*former));
    } else {
        begin(job);
    }
}

bool BranchLine::openIfOnTheLine(const goods::Job& job)
{
    const auto jobs = goods::line::jobs();
    const auto found = std::ranges::find(jobs, job, &goods::line::Entry::job);
    if (found != jobs.end()) {
        begin(static_cast<int>(found - jobs.begin()));
    }
    return found != jobs.end();
}

void BranchLine::begin(int job)
{
    m_session.begin(goods_saves::lineName, goods::opening(goods::line::puzzleOf(job)),
                    WayBack::FromAMap);
}

void BranchLine::markArrived()
{
    m_arrivals.improve(QString::number(stop()), 1);
    emit changed();
}

void BranchLine::markEnded()
{
    m_arrivals.improve(endKey, 1);
    emit changed();
}
