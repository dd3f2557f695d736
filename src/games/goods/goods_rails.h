#pragma once

#include "games/goods/goods_lane.h"
#include "games/goods/places.h"
#include "railway/rail_model.h"

// A position of a goods job as the railway shows it: a list model for each track and headshunt.
class GoodsRails : public RailModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // Wagon 1's letter first.
    Q_PROPERTY(QString letters READ letters NOTIFY lettersChanged)
    // The stop of the Branch Line, or 0; and its places::Trade::cargoes.
    Q_PROPERTY(int stop READ stop NOTIFY lettersChanged)
    Q_PROPERTY(QStringList cargoes READ cargoes NOTIFY lettersChanged)
    // A bit for each wagon that need never move again, from bit 1.
    Q_PROPERTY(int settled READ settled NOTIFY changed)

public:
    explicit GoodsRails(QObject* parent = nullptr);

    static railway::Track laneOf(int track) { return {static_cast<char>('0' + track)}; }
    static railway::Track laneOf(goods::End end);
    // A bit for each of these wagons' numbers.
    static int bitsOf(std::string_view numbers);

    QString letters() const { return m_letters; }
    int stop() const { return m_stop; }
    QStringList cargoes() const { return m_trade.cargoes; }
    int settled() const;
    // The name of the headshunt in which the engine waits.
    QString base() const { return QChar::fromLatin1(laneOf(m_state.end).name); }

    railway::RailPlan plan() const override;
    railway::Lineup lineup() const override;
    std::optional<railway::Track> picked() const override { return std::nullopt; }
    std::optional<railway::Track> arriving() const override { return std::nullopt; }
    std::optional<railway::Track> leaving() const override { return std::nullopt; }

    // `numbers` is the state with the wagons' numbers. `moves` led there; if empty, they jumped.
    void show(const goods::Yard& yard, const goods::State& state, const goods::State& numbers,
              std::span<const goods::Move> moves = {}, int stop = 0);

signals:
    void lettersChanged();

private:
    GoodsLane::Content contentOf(railway::Track track) const;

    goods::Yard m_yard;
    goods::State m_state;
    goods::State m_numbers;
    QString m_letters;
    int m_stop = 0;
    places::Trade m_trade;
    QList<GoodsLane*> m_lanes;
};
