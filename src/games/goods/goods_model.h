#pragma once

#include "games/goods/goods_mark.h"
#include "games/goods/goods_rails.h"
#include "games/goods/rules/play.h"
#include "session/session.h"

// The goods job in play. Every call commits at once; the picture catches up by itself.
class GoodsModel : public GoodsRails {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool playing READ isPlaying NOTIFY noted)
    // What the player points at, or else what has just been refused.
    Q_PROPERTY(GoodsMark* aimed READ aimed CONSTANT)

public:
    explicit GoodsModel(QObject* parent);
    ~GoodsModel() override;

    Session<goods::Rules>& session() { return m_session; }
    const goods::Position& position() const { return m_session.current(); }
    const goods::Puzzle& puzzle() const { return *position().puzzle; }
    const goods::Yard& yard() const { return puzzle().job.yard; }
    const goods::State& state() const { return position().state; }
    bool isPlaying() const { return m_session.isPlaying(); }
    GoodsMark* aimed() { return &m_aimed; }
    // Why the last input was refused, and what is pointed at. Each may be empty.
    QString refusal() const { return m_isRefused ? wordsFor(m_aim) : QString(); }
    bool isAimRefused() const { return m_aimed.refused; }
    QString aimWords() const { return wordsFor(m_aim); }

    // A gesture is a bay of a lane, and the lane to which it is dragged; for a tap, that is empty.
    // It shows, says or makes the moves that the gesture stands for.
    Q_INVOKABLE void aim(const QString& lane, int bay, const QString& to);
    Q_INVOKABLE QString wordsAt(const QString& lane, int bay) const;
    Q_INVOKABLE bool act(const QString& lane, int bay, const QString& to);
    // Stops pointing. False if there was nothing to stop.
    Q_INVOKABLE bool lowerAim();
    // The bay of the next legal move in that lane after this bay's, round and round.
    Q_INVOKABLE int nextBay(const QString& lane, int bay) const;

    // All of them as one step, or none.
    bool play(const std::vector<goods::Move>& moves);
    // Brings the lanes up to date with a step of the session.
    void follow(const goods::Rules::Step& step);

signals:
    void refused();
    // What is pointed at may differ, or whether moves are taken.
    void noted();
    void said(const QString& sentence);

private:
    std::vector<goods::Move> movesFor(const QString& lane, int bay, const QString& to) const;
    QString wordsFor(const std::vector<goods::Move>& moves) const
    {
        return wordsFor(state(), moves);
    }
    QString wordsFor(goods::State now, const std::vector<goods::Move>& moves) const;
    void setAim(std::vector<goods::Move> moves, bool isRefused);

    Session<goods::Rules> m_session;
    std::vector<goods::Move> m_aim;
    bool m_isRefused = false;
    GoodsMark m_aimed;
};
