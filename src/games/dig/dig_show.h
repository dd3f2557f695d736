#pragma once

#include "games/dig/rules/rules.h"
#include "session/row_model.h"

#include <QPointF>

#include <deque>

// What is in sight of Dig Site. The game moves on at once; this goes through a slide's chain one
// stage at a time, as the view asks, and can be cut short at any moment.
class DigShow : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // Roles: kind, lit, fall, joinsRight, joinsDown, joinsBoth, title, description.
    Q_PROPERTY(RowModel* blocks READ blocks CONSTANT)
    // Roles: cell, kind, layers, depth (the layers at first), losing (those that the line in hand
    // would take off), title.
    Q_PROPERTY(RowModel* relics READ relics CONSTANT)
    // The queues of a queued dig, as State::queues has them, and the rubble that follows. Role:
    // kind.
    Q_PROPERTY(RowModel* queues READ queues CONSTANT)
    // 0 if there are none.
    Q_PROPERTY(int queueDepth READ queueDepth NOTIFY changed)
    // The rows that rock locks, a bit each, and from bit 8 the columns.
    Q_PROPERTY(int locked READ locked NOTIFY changed)
    Q_PROPERTY(Stage stage READ stage NOTIFY changed)
    // A line is in hand. If it makes a set, the stages show what would follow.
    Q_PROPERTY(bool held READ isHeld NOTIFY changed)
    Q_PROPERTY(int side READ side NOTIFY changed)
    Q_PROPERTY(int score READ score NOTIFY changed)
    // The line that is in hand or sliding, or -1.
    Q_PROPERTY(int row READ row NOTIFY changed)
    Q_PROPERTY(int column READ column NOTIFY changed)
    // How many cells from its place that line is when the Settle stage begins.
    Q_PROPERTY(qreal from READ from NOTIFY changed)
    Q_PROPERTY(int deepestFall READ deepestFall NOTIFY changed)
    Q_PROPERTY(int wave READ wave NOTIFY changed)
    Q_PROPERTY(int waveScore READ waveScore NOTIFY changed)
    // The middle of what vanishes, in cells.
    Q_PROPERTY(QPointF waveCentre READ waveCentre NOTIFY changed)

public:
    enum class Stage : quint8 { Rest, Hold, Settle, Vanish, Drop, Refill, Shuffle };
    Q_ENUM(Stage)

    explicit DigShow(QObject* parent = nullptr);

    RowModel* blocks() { return &m_blocks; }
    RowModel* relics() { return &m_relics; }
    RowModel* queues() { return &m_queues; }
    int queueDepth() const { return m_queued ? dig::queueDepth + 1 : 0; }
    int locked() const;
    int slidesEarned() const { return frame().slidesEarned; }
    Stage stage() const { return frame().stage; }
    bool isHeld() const { return m_held; }
    // In words, or nothing unless the line in hand makes a set.
    const QString& forecast() const { return m_forecast; }
    int side() const { return frame().board.side; }
    int score() const { return frame().score; }
    int found() const;
    int row() const { return m_line.isRow ? m_line.line : -1; }
    int column() const { return m_line.isRow ? -1 : m_line.line; }
    qreal from() const { return m_from; }
    int deepestFall() const;
    int wave() const { return static_cast<int>(frame().waveScores.size()); }
    int waveScore() const { return frame().waveScores.value(wave() - 1); }
    const QList<int>& waveScores() const { return frame().waveScores; }
    QPointF waveCentre() const;

    // `buried` is the relics as dig::findsOf gives them.
    void rest(const dig::State& state, const dig::Relics& buried);
    // As if that slide were made: its sets are lit, and then its waves follow to the board that
    // they would leave. The relics and the score stay as they are.
    void preview(const dig::State& state, dig::Slide slide);
    // In these two the line is let go `offset` cells from where it was before the slide.
    void springBack(const dig::State& state, dig::Slide slide, qreal offset);
    void play(const dig::State& state, dig::Slide slide, qreal offset, const dig::Outcome& outcome);
    Q_INVOKABLE void advance();
    Q_INVOKABLE void finish();
    void retranslate();

signals:
    void changed();
    // The view times each stage from here.
    void stageBegan();
    void crumbled();
    void unearthed();

private:
    struct Frame {
        Stage stage = Stage::Rest;
        dig::Board board{};
        dig::Sets sets{};
        dig::Relics relics{};
        int score = 0;
        dig::Cells falls{};
        QList<int> waveScores{};
        dig::Cells queues{};
        int slidesEarned = 0;
    };

    static Frame frameOf(const dig::State& state, Stage stage);
    const Frame& frame() const { return m_frames.front(); }
    // Every stage of that outcome, after a first one.
    void plan(Stage first, const dig::State& state, const dig::Outcome& outcome);
    void append(const dig::Wave& wave);
    void start(dig::Slide line, qreal from);
    void skip(std::size_t frames);
    void begin();
    QVariantList blockRow(int cell) const;
    void describe();
    void publish();

    RowModel m_blocks;
    RowModel m_relics;
    RowModel m_queues;
    bool m_queued = false;
    // Never empty, and the last is at rest.
    std::deque<Frame> m_frames;
    dig::Relics m_buried;
    // The titles are of this board.
    dig::Board m_named;
    QStringList m_titles;
    QStringList m_descriptions;
    dig::Slide m_line{true, -1};
    qreal m_from = 0;
    bool m_held = false;
    QString m_forecast;
    // The relics as the line in hand would leave them.
    dig::Relics m_foreseen;
};
