#include "games/yard/yard_records.h"

#include "games/yard/rules/levels.h"
#include "games/yard/yard_saves.h"
#include "session/rail_sketch.h"
#include <numeric>

YardRecords::YardRecords(SaveFolder& saves, QObject* parent)
    : QObject(parent), m_saves(saves), m_records(savedIn(saves)),
      m_runs(saves, yard_saves::runsName, yard_saves::runs),
      m_levels({"level", "stars", "best", "par"}, this)
{
    show();
}

yard::Records YardRecords::savedIn(SaveFolder& saves)
{
    return saves.read(yard_saves::recordsName, yard_saves::recordsFrom).value_or(yard::Records());
}

int YardRecords::levelStars(const yard::Records& records)
{
    int total = 0;
    for (const auto& [level, result] : records.levels) {
        total += yard::starsFor(result);
    }
    return total;
}

int YardRecords::allStars(const yard::Records& records)
{
    return levelStars(records) + core::starsIn(yard::daysOf(records));
}

QVariant YardRecords::sketchOf(int level)
{
    const yard::Level& shape = yard::levelOf(level);
    std::vector<yard::Wagon> train(shape.wagons);
    std::iota(train.begin(), train.end(), 1);
    core::Random(level).shuffle(train);
    return sketchOfYard(yard::freshYard(shape.sidings, train));
}

QVariant YardRecords::sketchOfYard(const yard::State& fresh)
{
    constexpr int liveries = 12;
    RailSketch sketch{{{.places = yard::wagonCount(fresh)}}};
    for (const yard::Wagon wagon : fresh.arrival) {
        sketch.tracks[0].wagons.append(
            RailSketch::Wagon{RailSketch::firstLivery + (wagon - 1) % liveries});
    }
    for (const yard::Siding& siding : fresh.sidings) {
        sketch.tracks.append(RailSketch::Track{siding.capacity});
    }
    return sketch.drawn().numbers();
}

int YardRecords::highestLevel() const
{
    return m_allOpen                   ? yard::lastLevel
           : m_records.reached.empty() ? 1
                                       : *m_records.reached.rbegin();
}

void YardRecords::setAllOpen(bool isOn)
{
    if (std::exchange(m_allOpen, isOn) != isOn) {
        show();
    }
}

int YardRecords::bestRun() const
{
    return m_runs.values().isEmpty() ? 0 : *std::ranges::max_element(m_runs.values());
}

void YardRecords::note(const yard::Position& position, bool late)
{
    yard::Records achieved = yard::achievedBy(position);
    if (late && !achieved.days.empty()) {
        achieved.late = {position.setup->day};
    }
    if (const yard::Report run = yard::report(yard::runOf(position));
        position.setup->mode == yard::Mode::Run && run.stars > bestRun()) {
        m_runs.improve(QString::number(run.cleared()), run.stars);
        emit changed();
    }
    if (const yard::Records next = yard::merged(m_records, achieved); next != m_records) {
        m_records = next;
        m_saves.merge(yard_saves::recordsName, [next](const QJsonObject& onDisk) {
            const auto theirs = yard_saves::recordsFrom(onDisk).value_or(yard::Records{});
            return yard_saves::toJson(yard::merged(next, theirs));
        });
        show();
    }
}

void YardRecords::show()
{
    RowModel::Rows rows;
    for (int level = 1; level <= yard::lastLevel; ++level) {
        const auto best = m_records.levels.find(level);
        const bool cleared = best != m_records.levels.end();
        const yard::LevelResult own =
            cleared && best->second.help != core::Help::More ? best->second : yard::LevelResult();
        const bool isReached = level == 1 || m_allOpen || m_records.reached.contains(level);
        rows.append({level,
                     cleared     ? yard::starsFor(best->second)
                     : isReached ? 0
                                 : -1,
                     own.moves, own.par});
    }
    m_levels.show(rows);
    emit changed();
}
