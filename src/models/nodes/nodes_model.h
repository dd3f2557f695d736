#pragma once

#include "games/nodes/game.h"
#include "session/puzzle_model.h"
#include "session/row_model.h"

#include <QPoint>

// Nodes for QML, in the field's own units. A node that is carried has moved only once it is
// dropped.
class NodesModel : public PuzzleModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // Roles: place, next (the place of the following node), carried.
    Q_PROPERTY(RowModel* nodes READ nodes CONSTANT)
    // Roles: place, lit.
    Q_PROPERTY(RowModel* lamps READ lamps CONSTANT)
    Q_PROPERTY(int nodeCount READ nodeCount NOTIFY changed)
    Q_PROPERTY(int lampCount READ lampCount NOTIFY changed)
    Q_PROPERTY(int litCount READ litCount NOTIFY changed)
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
    static constexpr QLatin1String classicMode{"classic"};

    NodesModel(SaveFolder& saves, Settings& settings, QObject* parent = nullptr);

    const nodes::Position& position() const { return m_session.current(); }
    const nodes::Puzzle& puzzle() const { return position().puzzle->puzzle; }
    RowModel* nodes() { return &m_nodes; }
    RowModel* lamps() { return &m_lamps; }
    int nodeCount() const { return static_cast<int>(position().nodes.size()); }
    int lampCount() const { return static_cast<int>(puzzle().targets.size()); }
    int litCount() const { return nodes::litCount(inSight(), puzzle().targets); }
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
    bool isOver() const override { return nodes::isSolved(position()); }
    int stars() const override { return nodes::starsFor(position()); }
    QString code() const override;
    QString message() const override;
    QString refusal() const override;

    void start(std::uint64_t seed, int level);
    void play(const nodes::Puzzle& puzzle);
    // Another level of the same number and size.
    Q_INVOKABLE void dealAgain();
    // A level that is under way goes on.
    Q_INVOKABLE void openLevel(int level);
    void launch(std::optional<std::uint64_t> seed, std::optional<int> level) override;
    QString openText(const QString& text) override;
    void openNext() override;
    void restart() override;

    // The nearest within reach, or -1.
    Q_INVOKABLE int nodeNear(QPoint point, int reach) const;
    Q_INVOKABLE QPoint placeOf(int node) const;
    // As near there as the field and the other nodes allow.
    Q_INVOKABLE void carry(int node, QPoint point);
    Q_INVOKABLE void drop(int node);
    Q_INVOKABLE void putBack(int node);

    // For taps and keys. Picking a node drops the last one; picking it again puts it down.
    Q_INVOKABLE void pick(int node);
    Q_INVOKABLE void put(QPoint point);
    void confirm() override;
    bool letGo() override;
    void askHint() override;

signals:
    void moved();
    void lampLit();

private:
    const Timeline& timeline() const override { return m_session; }
    Timeline& timeline() override { return m_session; }
    void begin() override;
    void forget() override;
    void publish() override;
    int par() const override { return nodeCount(); }
    void describe(GameStatus& status) const override;
    QString summary() const override;

    void deal(std::uint64_t seed, int level);
    nodes::Points inSight() const;
    // The hint, or the coach's first move.
    std::optional<nodes::Move> advice() const;

    Session<nodes::Position> m_session;
    RowModel m_nodes;
    RowModel m_lamps;
    std::map<int, nodes::Point> m_carried;
    std::optional<nodes::Move> m_hint;
    std::optional<nodes::Move> m_lesson;
    bool m_lacksNode = false;
};
