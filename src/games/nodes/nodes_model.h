#pragma once

#include "games/nodes/rules/play.h"
#include "session/puzzle_model.h"
#include "session/row_model.h"

#include <QPoint>
#include <QRandomGenerator>

namespace nodes_game {
GameInfo info();
}

// Nodes for QML, in the field's own units. A node that is carried has moved only once it is
// dropped.
class NodesModel : public PuzzleModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // Roles: place, next (where its beam ends: the following node or a screen), carried, fixed,
    // home (where it started), away (it is not there).
    Q_PROPERTY(RowModel* nodes READ nodes CONSTANT)
    // Roles: place, lit, dark (it must stay so), inLine (the hint shows it).
    Q_PROPERTY(RowModel* lamps READ lamps CONSTANT)
    // Role: place.
    Q_PROPERTY(RowModel* posts READ posts CONSTANT)
    // Roles: start, end.
    Q_PROPERTY(RowModel* screens READ screens CONSTANT)
    Q_PROPERTY(bool hasPosts READ hasPosts NOTIFY changed)
    // The outermost of the lamps that the hint shows in a line. They are equal if it shows none.
    Q_PROPERTY(QPointF lineStart READ lineStart NOTIFY changed)
    Q_PROPERTY(QPointF lineEnd READ lineEnd NOTIFY changed)
    // The node that the hint or the coach would move, or -1.
    Q_PROPERTY(int hintNode READ hintNode NOTIFY changed)
    Q_PROPERTY(QPointF hintFrom READ hintFrom NOTIFY changed)
    Q_PROPERTY(QPointF hintPlace READ hintPlace NOTIFY changed)
    Q_PROPERTY(int levelCount READ levelCount CONSTANT)
    Q_PROPERTY(int fieldWidth READ fieldWidth CONSTANT)
    Q_PROPERTY(int fieldHeight READ fieldHeight CONSTANT)
    Q_PROPERTY(int beamWidth READ beamWidth CONSTANT)
    Q_PROPERTY(int lampRadius READ lampRadius CONSTANT)
    Q_PROPERTY(int nodeRadius READ nodeRadius CONSTANT)

public:
    static constexpr QLatin1String levelsMode{"levels"};

    NodesModel(SaveFolder& saves, Settings& settings);
    ~NodesModel() override;

    static QString title() { return tr("Nodes"); }

    const nodes::Position& position() const { return m_session.current(); }
    const nodes::Puzzle& puzzle() const { return position().puzzle->puzzle; }
    RowModel* nodes() { return &m_nodes; }
    RowModel* lamps() { return &m_lamps; }
    RowModel* posts() { return &m_posts; }
    RowModel* screens() { return &m_screens; }
    bool hasPosts() const { return !puzzle().posts.empty(); }
    QPointF lineStart() const
    {
        return m_line.empty() ? QPointF() : pointOf(puzzle().targets[m_line.front()]);
    }
    QPointF lineEnd() const
    {
        return m_line.empty() ? QPointF() : pointOf(puzzle().targets[m_line.back()]);
    }
    int nodeCount() const { return static_cast<int>(position().nodes.size()); }
    int lampCount() const { return static_cast<int>(puzzle().targets.size()); }
    int litCount() const { return nodes::litCount(puzzle(), inSight(), puzzle().targets); }
    int hintNode() const;
    QPointF hintFrom() const { return placeOf(hintNode()); }
    QPointF hintPlace() const;
    static int levelCount();
    static int fieldWidth() { return nodes::fieldWidth; }
    static int fieldHeight() { return nodes::fieldHeight; }
    static int beamWidth() { return nodes::beamWidth; }
    static int lampRadius() { return nodes::targetRadius; }
    static int nodeRadius() { return nodes::nodeRadius; }

    int number() const override { return position().puzzle->number; }

    // Another level of the same number and size.
    Q_INVOKABLE void dealAgain();
    // A level that is under way goes on.
    Q_INVOKABLE void openLevel(int level);
    void openSetLevel(int level);
    void launch(std::optional<std::uint64_t> seed, std::optional<int> level) override;
    QString openText(const QString& text) override;
    void openNext() override;

    // The nearest within reach, or -1.
    Q_INVOKABLE int nodeNear(QPoint point, int reach) const;
    Q_INVOKABLE QPoint placeOf(int node) const;
    // The nearest post without a fixed node that lies from the node towards that point; or its own
    // place.
    Q_INVOKABLE QPoint postTowards(int node, QPoint point) const;
    // As near there as the field and the posts allow. Over another node, the two change places.
    Q_INVOKABLE void carry(int node, QPoint point);
    Q_INVOKABLE void drop(int node);
    Q_INVOKABLE void putBack(int node);

    // For taps and keys. Picking a node drops the last one; picking it again puts it down.
    Q_INVOKABLE void pick(int node);
    // As pick, but on posts a node in hand changes places with that one.
    Q_INVOKABLE void tap(int node);
    // The next node that can move.
    Q_INVOKABLE void pickNext();
    Q_INVOKABLE void put(QPoint point);
    bool letGo() override;
    void askHint() override;

private:
    void beginEndless() override { deal(QRandomGenerator::global()->generate64(), 1); }
    void confirm() override { pick(-1); }
    bool isCarrying() const override { return !m_carried.empty(); }
    void refresh() override;
    void describe(GameStatus& status) const override;
    QString ideaWords() const override;
    QString moveWords() const override;
    QString summary() const override;

    static QPoint pointOf(nodes::Point point) { return {point.x, point.y}; }
    // It says so, if it is.
    bool refusesFixed(int node);
    int spoiltCount() const { return nodes::litCount(puzzle(), inSight(), puzzle().dark); }
    QString message() const;
    QString standingAdvice() const;
    void follow(const nodes::Rules::Step& step);
    void showField();
    void deal(std::uint64_t seed, int level);
    // Where that node would land, if it were let go at that point.
    nodes::Point landingOf(int node, nodes::Point wanted) const;
    nodes::Points inSight() const;
    // The hint, or the coach's first move.
    std::optional<nodes::Move> advice() const;

    Session<nodes::Rules> m_session;
    Hints<nodes::Rules> m_hints;
    Review<nodes::Rules> m_review;
    RowModel m_nodes;
    RowModel m_lamps;
    RowModel m_posts;
    RowModel m_screens;
    std::map<int, nodes::Point> m_carried;
    // The coach's way from the start.
    std::vector<nodes::Move> m_lesson;
    // The lamps that the first half of a hint shows.
    std::vector<int> m_line;
    bool m_lacksNode = false;
    int m_fixedTried = -1;
};
