#include "core/random.h"
#include "games/yard/rules/solver/search.h"
#include "games/yard/rules/solver/table.h"

#include <QTest>

#include <deque>
#include <map>

using namespace yard;
using namespace yard::solver;

namespace {

// The test's own form of a position: the wagons of each track from its far end, then a slash.
using Rows = std::string;
constexpr char slash = '/';

Rows rowsOf(const Bay& bay)
{
    Rows rows;
    for (int index = bay.tracks() - 1; index >= 0; --index) {
        rows.insert(rows.begin(), slash);
        for (Wagon wagon = bay.end(index); wagon <= mostWagons; wagon = bay.behind(wagon)) {
            rows.insert(rows.begin(), static_cast<char>(wagon));
        }
    }
    return rows;
}

std::vector<Siding> tracksOf(const Rows& rows, const std::vector<int>& capacities)
{
    std::vector<Siding> tracks;
    Train wagons;
    for (const char each : rows) {
        if (each == slash) {
            tracks.push_back({capacities[tracks.size()], std::exchange(wagons, {})});
        } else {
            wagons.push_back(each);
        }
    }
    return tracks;
}

// The fewest relocations from every solvable position of one shape, by breadth-first search back
// from the empty one. Wagons come back for nothing, and no wagon is made to leave.
class Distances {
public:
    Distances(const std::vector<int>& capacities, int wagons) : m_capacities(capacities)
    {
        m_open.emplace_back(Rows(capacities.size(), slash), 0);
        while (!m_open.empty()) {
            const auto [rows, distance] = m_open.front();
            m_open.pop_front();
            if (m_found.emplace(rows, distance).second) {
                spread(rows, distance, wagons - static_cast<int>(rows.size() - capacities.size()));
            }
        }
    }

    const std::map<Rows, int>& all() const { return m_found; }

private:
    template <typename Take>
    void withWagonAdded(const Rows& rows, int wagon, Take take) const
    {
        std::size_t start = 0;
        for (const int capacity : m_capacities) {
            const std::size_t end = rows.find(slash, start);
            if (static_cast<int>(end - start) < capacity) {
                take(Rows(rows).insert(end, 1, static_cast<char>(wagon)));
            }
            start = end + 1;
        }
    }

    void spread(const Rows& rows, int distance, int lastGone)
    {
        if (lastGone > 0) {
            withWagonAdded(rows, lastGone,
                           [&](const Rows& next) { m_open.emplace_front(next, distance); });
        }
        for (std::size_t at = 0; at + 1 < rows.size(); ++at) {
            if (rows[at] != slash && rows[at + 1] == slash) {
                withWagonAdded(Rows(rows).erase(at, 1), rows[at],
                               [&](const Rows& next) { m_open.emplace_back(next, distance + 1); });
            }
        }
    }

    std::vector<int> m_capacities;
    std::deque<std::pair<Rows, int>> m_open;
    std::map<Rows, int> m_found;
};

} // namespace

// Holds each bound and each rule to the true distance of every position that it judges.
class PruningTest : public QObject {
    Q_OBJECT

private slots:
    void noBoundOrRuleIsEverWrong_data()
    {
        QTest::addColumn<std::vector<int>>("capacities");
        QTest::addColumn<int>("wagons");
        QTest::newRow("a yard") << std::vector{8, 3, 2} << 8;
        QTest::newRow("a bay") << std::vector{4, 4, 4} << 7;
        QTest::newRow("four tracks") << std::vector{4, 3, 2, 1} << 7;
        QTest::newRow("twins") << std::vector{6, 2, 2, 1} << 6;
        QTest::newRow("six tracks") << std::vector{3, 1, 2, 1, 0, 1} << 6;
    }

    void noBoundOrRuleIsEverWrong()
    {
        QFETCH(const std::vector<int>, capacities);
        QFETCH(const int, wagons);
        const Distances distances(capacities, wagons);
        int wrong = -1;
        const Audit audit = [&](Rule rule, const Bay& bay, int within) {
            ++m_cuts[rule];
            wrong = distances.all().at(rowsOf(bay)) <= within ? static_cast<int>(rule) : wrong;
        };
        core::Random random(1);
        for (const auto& [rows, distance] : distances.all()) {
            const Bay bay(tracksOf(rows, capacities));
            const int layers = layerBound(bay).relocations;
            const int chains = chainBound(bay).relocations;
            QVERIFY(bay.isSolvable() && layers <= distance && chains <= distance);
            m_layersLead += layers > chains ? 1 : 0;
            m_chainsLead += chains > layers ? 1 : 0;
            if (random.below(distance > std::max(layers, chains) ? 3 : 80) == 0) {
                QCOMPARE(searchBelow(bay, distance + 1, {}, audit).atLeast, distance);
                QCOMPARE(wrong, -1);
            }
        }
    }

    void theSampleTriedThemAll()
    {
        QVERIFY(m_layersLead > 100 && m_chainsLead > 100);
        for (int rule = 0; rule <= static_cast<int>(Rule::Table); ++rule) {
            QVERIFY2(m_cuts[static_cast<Rule>(rule)] > 100, QByteArray::number(rule));
        }
    }

    // Each size of bay packs its keys and bounds in another way.
    void theTableGivesAPositionsOwnBoundOrNone()
    {
        core::Random random(4);
        for (int wagons = 4; wagons <= mostBlocks; ++wagons) {
            std::vector<Siding> tracks{{wagons, {}}, {wagons - 1, {}}, {wagons - 2, {}}};
            for (Wagon wagon = 1; wagon <= wagons; ++wagon) {
                tracks[0].wagons.push_back(wagon);
            }
            Bay bay(tracks, mostBlocks);
            Table table(bay);
            std::map<Table::Key, int> stored;
            for (int step = 0; step < 3000 && bay.due() == 1; ++step) {
                const Table::Key key = table.keyOf(bay);
                const int found = table.boundFor(key);
                QVERIFY(found == 0 || found == stored[key]);
                stored[key] = 1 + random.below(255);
                table.store(key, stored[key]);
                QCOMPARE(table.boundFor(key), stored[key]);
                if (const Relocation move{random.below(3), random.below(3)}; bay.allows(move)) {
                    bay.relocate(move);
                }
            }
        }
    }

    void aBayKnowsWhenItCannotBeSolved()
    {
        const std::vector capacities{3, 2, 2};
        const Distances distances(capacities, 6);
        std::string wagons{1, 2, 3, 4, 5, 6};
        int unsolvable = 0;
        do {
            const Rows rows = (wagons + slash).insert(5, 1, slash).insert(3, 1, slash);
            QCOMPARE(Bay(tracksOf(rows, capacities)).isSolvable(), distances.all().contains(rows));
            unsolvable += distances.all().contains(rows) ? 0 : 1;
        } while (std::next_permutation(wagons.begin(), wagons.end()));
        QVERIFY(unsolvable > 50);
    }

private:
    std::map<Rule, int> m_cuts;
    int m_layersLead = 0;
    int m_chainsLead = 0;
};

QTEST_APPLESS_MAIN(PruningTest)
#include "tst_pruning.moc"
