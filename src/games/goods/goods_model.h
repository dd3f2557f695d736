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
    // A bit for each of the engine's wagons that the player has chosen to leave; and by track,
    // where they would stand.
    Q_PROPERTY(int cut READ cut NOTIFY noted)
    Q_PROPERTY(QVariantList targets READ targets CONSTANT)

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
    int cut() const { return bitsOf(position().numbers.held.substr(0, m_cut)); }
    goods::Train cutLetters() const { return state().held.substr(0, m_cut); }
    QVariantList targets() const { return QVariant::fromValue(m_targets).value<QVariantList>(); }
    // False if there was none.
    bool dropCut();
    // Why the last input was refused, and what is pointed at. Each may be empty.
    QString refusal() const { return m_isRefused ? wordsFor(m_aim) : QString(); }
    bool isAimRefused() const { return m_aimed.refused; }
    QString aimWords() const { return wordsFor(m_aim); }

    // A gesture is a bay of a lane, and the lane to which it is dragged; for a tap, that is empty.
    // It shows, says or makes the moves that the gesture stands for. A tap on one of the engine's
    // wagons chooses the cut that the next tap on a track leaves.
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
    void setCut(int wagons);
    void setAim(std::vector<goods::Move> moves, bool isRefused);

    Session<goods::Rules> m_session;
    std::vector<goods::Move> m_aim;
    bool m_isRefused = false;
    GoodsMark m_aimed;
    // How many wagons, counted from the end of the train.
    int m_cut = 0;
    QList<GoodsMark*> m_targets;
};
