#include "models/nodes/nodes_model.h"

#include "games/nodes/code.h"
#include "games/nodes/hint.h"
#include "games/nodes/levels.h"
#include "models/nodes/nodes_saves.h"
#include "text/code_words.h"

#include <QRandomGenerator>

namespace {

QPoint pointOf(nodes::Point point)
{
    return {point.x, point.y};
}

nodes::Point nearField(QPoint point)
{
    constexpr int far = 10'000;
    return {std::clamp(point.x(), -far, far), std::clamp(point.y(), -far, far)};
}

constexpr Session<nodes::Position>::Facts nodesFacts{
    .puzzleOf = [](const nodes::Position& each) -> const void* { return each.puzzle.get(); },
    .codeOf = [](const nodes::Position& each) { return nodes::codeOf(each.puzzle->puzzle); },
    .movesOf = [](const nodes::Position& each) { return each.moves; },
    .isWon = nodes::isSolved,
    .helped = &nodes::Position::helped};

} // namespace

NodesModel::NodesModel(SaveFolder& saves, Settings& settings, QObject* parent)
    : PuzzleModel("nodes", {levelsMode, classicMode, ownMode}, saves, settings, parent),
      m_session(nodesFacts, nodes::openingOf({})), m_nodes({"place", "next", "carried"}, this),
      m_lamps({"place", "lit"}, this)
{
    saves.declare(nodes_saves::kinds());
    m_session.keepIn(saves, "nodes-log", nodes_saves::gameFrom, nodes_saves::toJson);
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

QString NodesModel::message() const
{
    if (isOver()) {
        return {};
    }
    if (!m_carried.empty() && litCount() == lampCount()) {
        return tr("All are lit. Put the node down to finish.");
    }
    if (m_hint) {
        return tr("Node %1 could go on the ring").arg(m_hint->node + 1);
    }
    if (isCoaching()) {
        return moves() == 0
                   ? tr("Drag node %1 on to the ring. The beam follows it.").arg(hintNode() + 1)
                   : tr("A lamp is lit while the beam touches it. Light them all at once.");
    }
    if (picked() >= 0) {
        return tr("Tap where node %1 should go").arg(picked() + 1);
    }
    return mode() == levelsMode && nodes::sizeOf(number()).lines > 0
               ? tr("Look for three lamps in a line")
               : tr("Move the nodes until the beam touches every lamp");
}

QString NodesModel::refusal() const
{
    return m_lacksNode ? tr("Choose a node first") : QString();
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
    if (mode() != ownMode) {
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
        openMode(levelsMode);
    } else if (number() == nodes::lastLevel) {
        dealAgain();
    } else {
        deal(position().puzzle->seed, number() + 1);
    }
}

void NodesModel::restart()
{
    if (moves() > 0) {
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

void NodesModel::carry(int node, QPoint point)
{
    if (node < 0 || node >= nodeCount() || isOver()) {
        return;
    }
    // A node in another hand keeps its old place too, in case it is put back.
    nodes::Points others = nodes::without(inSight(), node);
    const nodes::Points standing = nodes::without(position().nodes, node);
    others.insert(others.end(), standing.begin(), standing.end());

    const int litBefore = litCount();
    m_carried[node] = nodes::nearestFree(nearField(point), others);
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
    auto after = nodes::move(position().nodes, {node, carried.mapped()});
    // A node that lands on the ring takes its very middle, unless it has won already.
    if (const auto ring = advice();
        ring && ring->node == node && after && !nodes::lightsAll(*after, puzzle().targets) &&
        !nodes::isClearOf(carried.mapped(), {ring->to}, nodes::nodeGap / 2) &&
        nodes::isClearOf(ring->to, nodes::without(inSight(), node), nodes::nodeGap)) {
        after = nodes::move(position().nodes, *ring);
    }
    if (!after) {
        publish();
        return;
    }
    m_session.push({position().puzzle, *after, moves() + 1, isHelped()});
    m_hint.reset();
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
    setPicked(node != last && node >= 0 && node < nodeCount() && !isOver() ? node : -1);
    m_lacksNode = false;
    publish();
}

void NodesModel::put(QPoint point)
{
    if (picked() >= 0) {
        carry(picked(), point);
        pick(-1);
    } else if (!isOver()) {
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
    if (!isOver()) {
        m_hint = nodes::hint(puzzle(), position().nodes);
        m_lacksNode = false;
        chargeForHint();
        letGo();
    }
}

void NodesModel::begin()
{
    deal(QRandomGenerator::global()->generate64(), 1);
}

void NodesModel::forget()
{
    m_carried.clear();
    m_hint.reset();
    m_lacksNode = false;
    m_lesson = isCoaching() ? nodes::hint(puzzle(), puzzle().start) : std::nullopt;
}

void NodesModel::publish()
{
    const nodes::Points places = inSight();
    RowModel::Rows rows;
    for (int node = 0; node < nodeCount(); ++node) {
        rows.append({pointOf(places[node]), pointOf(places[(node + 1) % nodeCount()]),
                     m_carried.contains(node) || node == picked()});
    }
    m_nodes.show(rows);
    rows.clear();
    for (const nodes::Point target : puzzle().targets) {
        rows.append({pointOf(target), nodes::isLit(places, target)});
    }
    m_lamps.show(rows);
    emit changed();
}

void NodesModel::describe(GameStatus& status) const
{
    status.windowTitle = tr("Shunting Yard - Nodes");
    status.heading = tr("All lamps lit");
    //: How many lamps are lit. Keep it short.
    status.figures.append(
        {"lit", tr("Lit"), QStringLiteral("%1/%2").arg(litCount()).arg(lampCount()),
         litCount() == lampCount() ? GameFigure::Tone::Good : GameFigure::Tone::Plain});
}

QString NodesModel::summary() const
{
    return tr("Lamps lit: %1 of %2").arg(litCount()).arg(lampCount());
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
    return !m_hint && isCoaching() && moves() == 0 ? m_lesson : m_hint;
}
