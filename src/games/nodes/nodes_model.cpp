#include "games/nodes/nodes_model.h"

#include "games/nodes/nodes_levels.h"
#include "games/nodes/nodes_saves.h"
#include "games/nodes/rules/code.h"
#include "games/nodes/rules/hint.h"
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

NodesModel::NodesModel(SaveFolder& saves, Settings& settings, QObject* parent)
    : PuzzleModel("nodes", {levelsMode, classicMode, ownMode, setMode},
                  {nodes::set::rows(), NodesLevels::groups, NodesLevels::sketchOf,
                   NodesLevels::farewell, [this](int level) { openSetLevel(level); },
                   [this] { return setLevel(); }},
                  saves, settings, parent),
      m_session(nodes_saves::games().facts, nodes::openingOf({})),
      m_nodes({"place", "next", "carried", "fixed"}, this),
      m_lamps({"place", "lit", "dark", "inLine"}, this), m_posts({"place"}, this),
      m_screens({"start", "end"}, this)
{
    saves.declare(nodes_saves::kinds());
    m_session.keepIn(saves, "nodes-log", nodes_saves::games());
    soundOn(this, &NodesModel::moved, audio::Sound::Coupling);
    soundOn(this, &NodesModel::lampLit, audio::Sound::Spark);
}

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

QString NodesModel::code() const
{
    return QString::fromStdString(nodes::codeOf(puzzle()));
}

void NodesModel::start(std::uint64_t seed, int level)
{
    turnTo(levelsMode);
    deal(seed, level);
}

void NodesModel::play(const nodes::Puzzle& puzzle)
{
    beginIn(ownMode, m_session, nodes::openingOf({puzzle}));
}

void NodesModel::launch(std::optional<std::uint64_t> seed, std::optional<int> level)
{
    start(seed.value_or(QRandomGenerator::global()->generate64()), level.value_or(1));
}

void NodesModel::dealAgain()
{
    if (!hasPosts() && mode() != ownMode) {
        deal(QRandomGenerator::global()->generate64(), number());
    }
}

void NodesModel::openLevel(int level)
{
    if (turnTo(levelsMode) && number() == level && !isOver()) {
        afterJump();
    } else {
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
    play(*read);
    return {};
}

void NodesModel::openNext()
{
    if (mode() == ownMode) {
        openMode(hasPosts() ? setMode : levelsMode);
    } else if (mode() == setMode) {
        openNextInSet();
    } else if (number() == nodes::lastLevel) {
        dealAgain();
    } else {
        deal(position().puzzle->seed, number() + 1);
    }
}

void NodesModel::restart()
{
    if (!closeSolution() && moves() > 0) {
        m_session.push({position().puzzle, puzzle().start, 0, isHelped()});
        afterJump();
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
        if (ahead > 0 && cost < least && nodes::isClearOf(post, inSight(), 1)) {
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
    // A node in another hand keeps its old place too, in case it is put back.
    nodes::Points others = nodes::without(inSight(), node);
    const nodes::Points standing = nodes::without(position().nodes, node);
    others.insert(others.end(), standing.begin(), standing.end());

    const int litBefore = litCount();
    const auto remoteness = [&, wanted = nearField(point)](nodes::Point post) {
        return std::pair(!nodes::isClearOf(post, others, 1), nodes::squaredDistance(post, wanted));
    };
    m_carried[node] = hasPosts() ? std::ranges::min(puzzle().posts, {}, remoteness)
                                 : nodes::nearestFree(nearField(point), others);
    m_lacksNode = false;
    publish();
    if (litCount() > litBefore) {
        emit lampLit();
        emit said(summary());
    }
}

void NodesModel::drop(int node)
{
    const auto carried = m_carried.extract(node);
    if (carried.empty()) {
        return;
    }
    auto after = nodes::move(puzzle(), position().nodes, {node, carried.mapped()});
    // A node that lands on the ring takes its very middle, unless it has won already.
    if (const auto ring = advice();
        ring && ring->node == node && after && !nodes::solves(puzzle(), *after) &&
        !nodes::isClearOf(carried.mapped(), {ring->to}, nodes::nodeGap / 2) &&
        nodes::isClearOf(ring->to, nodes::without(inSight(), node), nodes::nodeGap)) {
        after = nodes::move(puzzle(), position().nodes, *ring);
    }
    if (!after) {
        publish();
        return;
    }
    m_session.push(nodes::movedTo(position(), *after));
    m_hint.reset();
    m_line.clear();
    if (isOver()) {
        m_carried.clear();
    }
    afterMove();
    isOver() ? emit cleared() : emit moved();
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
        emit refused();
    }
}

void NodesModel::confirm()
{
    if (const auto ring = advice(); ring && m_carried.empty()) {
        carry(ring->node, pointOf(ring->to));
        drop(ring->node);
    } else {
        pick(-1);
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
        // The idea comes first, unless the coach has given the move away.
        const bool showsLine = hasPosts() && m_line.empty() && !advice();
        m_line = hasPosts() ? nodes::lampsInLine(puzzle(), position().nodes) : std::vector<int>();
        m_line.resize(m_line.size() > 1 ? m_line.size() : 0);
        m_hint = showsLine && !m_line.empty() ? std::nullopt : hintAt(position().nodes);
        m_lacksNode = false;
        m_fixedTried = -1;
        chargeForHint();
        letGo();
    }
}

void NodesModel::begin()
{
    mode() == setMode ? openSetLevel(1) : deal(QRandomGenerator::global()->generate64(), 1);
}

void NodesModel::forget()
{
    m_carried.clear();
    m_hint.reset();
    m_lacksNode = false;
    m_line.clear();
    m_fixedTried = -1;
    m_lesson = isCoaching() ? hintAt(puzzle().start) : std::nullopt;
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

void NodesModel::publish()
{
    const nodes::Points places = inSight();
    RowModel::Rows rows;
    for (int node = 0; node < nodeCount(); ++node) {
        rows.append(
            {pointOf(places[node]),
             pointOf(nodes::reachOf(puzzle(), places[node], places[(node + 1) % nodeCount()])),
             m_carried.contains(node) || node == picked(), nodes::isFixed(puzzle(), node)});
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
    emit changed();
}

int NodesModel::solutionLength() const
{
    return hasPosts() ? static_cast<int>(nodes::wayFrom(puzzle(), puzzle().start).size()) : 0;
}

void NodesModel::stageSolution(int moves)
{
    nodes::Position staged{position().puzzle, puzzle().start};
    const std::vector<nodes::Move> way = nodes::wayFrom(puzzle(), puzzle().start);
    for (int made = 0; made < moves; ++made) {
        staged = nodes::movedTo(staged, *nodes::move(puzzle(), staged.nodes, way[made]));
    }
    m_session.setScratch(moves < 0 ? std::nullopt : std::optional(nodes::Game(staged)));
}

std::optional<nodes::Move> NodesModel::hintAt(const nodes::Points& places) const
{
    if (!hasPosts()) {
        return nodes::hint(puzzle(), places);
    }
    const std::vector<nodes::Move> way = nodes::wayFrom(puzzle(), places);
    return way.empty() ? std::nullopt : std::optional(way.front());
}

bool NodesModel::refusesFixed(int node)
{
    const bool fixed = nodes::isFixed(puzzle(), node);
    if (std::exchange(m_fixedTried, fixed ? node : -1) != node && fixed) {
        publish();
        emit refused();
    }
    return fixed;
}

void NodesModel::deal(std::uint64_t seed, int level)
{
    level = std::clamp(level, 1, nodes::lastLevel);
    const nodes::Size size = mode() == classicMode ? nodes::classicSize : nodes::sizeOf(level);
    beginIn(mode(), m_session, nodes::openingOf({nodes::deal(seed, level, size), seed, level}));
}

nodes::Points NodesModel::inSight() const
{
    nodes::Points places = position().nodes;
    for (const auto& [node, place] : m_carried) {
        places[node] = place;
    }
    return places;
}

std::optional<nodes::Move> NodesModel::advice() const
{
    if (isReplaying()) {
        return hintAt(position().nodes);
    }
    return !m_hint && isCoaching() && moves() == 0 ? m_lesson : m_hint;
}
