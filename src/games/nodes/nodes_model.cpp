#include "games/nodes/nodes_model.h"

#include "games/nodes/nodes_levels.h"
#include "games/nodes/nodes_saves.h"
#include "games/nodes/rules/level_set.h"
#include "games/nodes/rules/levels.h"
#include "text/code_words.h"

#include <QRandomGenerator>

#include <QLineF>

namespace {

nodes::Point nearField(QPoint point)
{
    constexpr int far = 10'000;
    return {std::clamp(point.x(), -far, far), std::clamp(point.y(), -far, far)};
}

} // namespace

NodesModel::NodesModel(SaveFolder& saves, Settings& settings)
    : PuzzleModel(nodes_game::info(), "nodes", {levelsMode, levelsMode, {"classic"}},
                  {nodes::set::rows(), NodesLevels::groups, NodesLevels::sketchOf,
                   NodesLevels::farewell, [this](int level) { openSetLevel(level); }},
                  saves, settings),
      m_session(nodes::openingOf({})), m_hints(m_session), m_review(m_session, this),
      m_nodes({"place", "next", "carried", "fixed", "home", "away"}, this),
      m_lamps({"place", "lit", "dark", "inLine"}, this), m_posts({"place"}, this),
      m_screens({"start", "end"}, this)
{
    m_session.histories().keepIn(saves, "nodes-log", nodes_saves::games());
    attach(m_session, m_hints, m_review, [this](const auto& step) { follow(step); });
}

NodesModel::~NodesModel() = default;

int NodesModel::hintNode() const
{
    return advice().value_or(nodes::Move{-1}).node;
}

QPointF NodesModel::hintPlace() const
{
    return pointOf(advice().value_or(nodes::Move{}).to);
}

int NodesModel::levelCount()
{
    return nodes::lastLevel;
}

void NodesModel::launch(std::optional<std::uint64_t> seed, std::optional<int> level)
{
    deal(seed.value_or(QRandomGenerator::global()->generate64()), level.value_or(1));
}

void NodesModel::dealAgain()
{
    if (mode() == levelsMode) {
        deal(QRandomGenerator::global()->generate64(), number());
    }
}

void NodesModel::openLevel(int level)
{
    if (!m_session.open("nodes-" + levelsMode) || number() != level || isDecided()) {
        deal(QRandomGenerator::global()->generate64(), level);
    }
}

void NodesModel::openSetLevel(int level)
{
    beginIn(setMode, m_session, nodes::openingOf({nodes::set::levelOf(level), 0, level}));
}

QString NodesModel::openText(const QString& text)
{
    const auto read = nodes::readCode(text.toStdString());
    if (!read) {
        return CodeWords::fault(read.error(), nodes::codePrefix);
    }
    const int level = core::numberIn(nodes::set::rows(), nodes::codeOf(*read));
    beginIn(level > 0 ? setMode : ownMode, m_session, nodes::openingOf({*read, 0, level}));
    return {};
}

void NodesModel::openNext()
{
    if (mode() != levelsMode) {
        emit pageWanted("levels");
    } else if (number() == nodes::lastLevel) {
        dealAgain();
    } else {
        deal(position().puzzle->seed, number() + 1);
    }
}

int NodesModel::nodeNear(QPoint point, int reach) const
{
    int nearest = -1;
    int least = reach * reach;
    const nodes::Points places = inSight();
    for (int node = 0; node < nodeCount(); ++node) {
        if (const int distance = nodes::squaredDistance(places[node], nearField(point));
            distance <= least) {
            nearest = node;
            least = distance;
        }
    }
    return nearest;
}

QPoint NodesModel::placeOf(int node) const
{
    return node >= 0 && node < nodeCount() ? pointOf(inSight()[node]) : QPoint();
}

QPoint NodesModel::postTowards(int node, QPoint point) const
{
    const QPoint from = placeOf(node);
    const QPointF way = QLineF(from, point).unitVector().p2() - from;
    QPoint best = from;
    qreal least = std::numeric_limits<qreal>::max();
    for (const nodes::Point post : puzzle().posts) {
        const QPointF offset = pointOf(post) - from;
        const qreal ahead = QPointF::dotProduct(offset, way);
        const qreal cost = ahead + 2 * (offset - ahead * way).manhattanLength();
        if (ahead > 0 && cost < least &&
            !nodes::isFixed(puzzle(), nodes::nodeAt(position().nodes, post))) {
            best = pointOf(post);
            least = cost;
        }
    }
    return best;
}

void NodesModel::carry(int node, QPoint point)
{
    if (node < 0 || node >= nodeCount() || !takesMoves() || refusesFixed(node)) {
        return;
    }
    const int litBefore = litCount();
    m_carried[node] = landingOf(node, nearField(point));
    m_lacksNode = false;
    publish();
    if (litCount() > litBefore) {
        emit sounded(audio::Sound::Spark);
        emit said(summary());
    }
}

void NodesModel::drop(int node)
{
    const auto carried = m_carried.extract(node);
    if (carried.empty()) {
        return;
    }
    nodes::Move made{node, carried.mapped()};
    const auto after = nodes::move(puzzle(), position().nodes, made);
    // A node that lands on the ring takes its very middle, unless it has won already.
    if (const auto ring = advice();
        ring && ring->node == node && after && !nodes::solves(puzzle(), *after) &&
        !nodes::isClearOf(made.to, {ring->to}, nodes::nodeGap / 2) &&
        nodes::isClearOf(ring->to, nodes::without(inSight(), node), nodes::nodeGap)) {
        made = *ring;
    }
    if (!m_session.play(made)) {
        publish();
    }
}

void NodesModel::putBack(int node)
{
    m_carried.erase(node);
    publish();
}

void NodesModel::pick(int node)
{
    const int last = picked();
    drop(last);
    setPicked(node != last && node >= 0 && node < nodeCount() && takesMoves() && !refusesFixed(node)
                  ? node
                  : -1);
    m_lacksNode = false;
    publish();
}

void NodesModel::tap(int node)
{
    const bool swaps = hasPosts() && picked() >= 0 && node != picked();
    if (!swaps) {
        pick(node);
    } else if (!refusesFixed(node)) {
        put(placeOf(node));
    }
}

void NodesModel::pickNext()
{
    int node = (picked() + 1) % nodeCount();
    while (nodes::isFixed(puzzle(), node)) {
        node = (node + 1) % nodeCount();
    }
    pick(node);
}

void NodesModel::put(QPoint point)
{
    if (picked() >= 0) {
        carry(picked(), point);
        pick(-1);
    } else if (takesMoves()) {
        m_fixedTried = -1;
        m_lacksNode = true;
        publish();
        emit sounded(audio::Sound::Refusal);
    }
}

bool NodesModel::letGo()
{
    const bool held = picked() >= 0 || !m_carried.empty();
    setPicked(-1);
    m_carried.clear();
    emit jumped();
    publish();
    return held;
}

void NodesModel::askHint()
{
    if (takesMoves()) {
        m_line = hasPosts() ? nodes::lampsInLine(puzzle(), position().nodes) : std::vector<int>();
        m_line.resize(m_line.size() > 1 ? m_line.size() : 0);
        m_lacksNode = false;
        m_fixedTried = -1;
        GameModel::askHint();
        letGo();
    }
}

void NodesModel::follow(const nodes::Rules::Step& step)
{
    if (step.kind == core::StepKind::Note) {
        return;
    }
    m_line.clear();
    // A node in another hand stays there through a move.
    if (step.kind != core::StepKind::Move || step.wins) {
        m_carried.clear();
    }
    if (step.kind == core::StepKind::Move) {
        emit sounded(step.wins ? audio::Sound::Departure : audio::Sound::Coupling);
    } else {
        showField();
    }
    settle(step.kind);
}

void NodesModel::showField()
{
    m_lacksNode = false;
    m_fixedTried = -1;
    m_lesson = isCoaching()
                   ? nodes::Rules::search(nodes::Rules::restarted(position()), {}, {}).moves
                   : std::vector<nodes::Move>();
    RowModel::Rows rows;
    for (const nodes::Point post : puzzle().posts) {
        rows.append(QVariantList{pointOf(post)});
    }
    m_posts.show(rows);
    rows.clear();
    for (const auto& [from, to] : puzzle().screens) {
        rows.append({pointOf(from), pointOf(to)});
    }
    m_screens.show(rows);
}

void NodesModel::refresh()
{
    const nodes::Points places = inSight();
    RowModel::Rows rows;
    for (int node = 0; node < nodeCount(); ++node) {
        rows.append(
            {pointOf(places[node]),
             pointOf(nodes::reachOf(puzzle(), places[node], places[(node + 1) % nodeCount()])),
             m_carried.contains(node) || node == picked(), nodes::isFixed(puzzle(), node),
             pointOf(puzzle().start[node]), places[node] != puzzle().start[node]});
    }
    m_nodes.show(rows);
    rows.clear();
    for (const nodes::Points* lamps : {&puzzle().targets, &puzzle().dark}) {
        for (const nodes::Point lamp : *lamps) {
            rows.append({pointOf(lamp), nodes::isLit(puzzle(), places, lamp),
                         lamps == &puzzle().dark, std::ranges::count(m_line, rows.size()) > 0});
        }
    }
    m_lamps.show(rows);
}

bool NodesModel::refusesFixed(int node)
{
    const bool fixed = nodes::isFixed(puzzle(), node);
    if (std::exchange(m_fixedTried, fixed ? node : -1) != node && fixed) {
        publish();
        emit sounded(audio::Sound::Refusal);
    }
    return fixed;
}

void NodesModel::deal(std::uint64_t seed, int level)
{
    level = std::clamp(level, 1, nodes::lastLevel);
    beginIn(levelsMode, m_session,
            nodes::openingOf({nodes::deal(seed, level, nodes::sizeOf(level)), seed, level}));
}

nodes::Point NodesModel::landingOf(int node, nodes::Point wanted) const
{
    const nodes::Points& standing = position().nodes;
    // A node in another hand keeps its old place too, in case it is put back.
    nodes::Points taken;
    nodes::Points others = nodes::without(standing, node);
    for (const auto& [other, place] : m_carried) {
        if (other != node) {
            taken.insert(taken.end(), {place, standing[other]});
            others.push_back(place);
        }
    }
    const auto remoteness = [&](nodes::Point place) {
        const bool isBarred = nodes::nodeAt(taken, place) >= 0 ||
                              nodes::isFixed(puzzle(), nodes::nodeAt(standing, place));
        return std::pair(isBarred, nodes::squaredDistance(place, wanted));
    };
    const nodes::Point nearest = std::ranges::min(
        hasPosts() ? puzzle().posts : nodes::without(standing, node), {}, remoteness);
    return hasPosts() ||
                   remoteness(nearest) <= std::pair(false, nodes::nodeRadius * nodes::nodeRadius)
               ? nearest
               : nodes::nearestFree(wanted, others);
}

nodes::Points NodesModel::inSight() const
{
    nodes::Points places = position().nodes;
    for (const auto& [node, place] : m_carried) {
        if (const int other = nodes::nodeAt(position().nodes, place); other >= 0) {
            places[other] = position().nodes[node];
        }
        places[node] = place;
    }
    return places;
}

std::optional<nodes::Move> NodesModel::advice() const
{
    if (const auto move = m_review.isOpen() ? m_review.advised() : m_hints.move()) {
        return move;
    }
    return isCoaching() && position().moves == 0 && !m_lesson.empty()
               ? std::optional(m_lesson.front())
               : std::nullopt;
}
