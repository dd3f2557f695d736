#pragma once

#include "games/goods/goods_lane.h"
#include "games/goods/places.h"
#include "games/goods/roster.h"
#include "games/goods/rules/edits.h"
#include "railway/rail_model.h"

class Photographs;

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
    // What a layout's roster says of each letter, from A on. Each is empty without a roster.
    Q_PROPERTY(QStringList names MEMBER m_names NOTIFY dressed)
    Q_PROPERTY(QStringList bodies MEMBER m_bodies NOTIFY dressed)
    Q_PROPERTY(QList<int> colours MEMBER m_colours NOTIFY dressed)
    Q_PROPERTY(QStringList photos MEMBER m_photos NOTIFY dressed)
    // The order for a train, if there is one: its letters, and where it is to stand in words.
    Q_PROPERTY(QString train READ train NOTIFY lettersChanged)
    Q_PROPERTY(QString trainPlace READ trainPlace NOTIFY changed)
    // A bit for each wagon that need never move again, from bit 1.
    Q_PROPERTY(int settled READ settled NOTIFY changed)

public:
    explicit GoodsRails(QObject* parent = nullptr);

    static railway::Track laneOf(int track) { return {static_cast<char>('0' + track)}; }
    static railway::Track laneOf(goods::End end);
    // A bit for each of these wagons' numbers.
    static int bitsOf(std::string_view numbers);

    // The scenery round a job is its own, unless it is to stay as it is while the job changes.
    void keepScenery() { m_keepsScenery = true; }

    QString letters() const { return m_letters; }
    int stop() const { return m_stop; }
    QStringList cargoes() const { return m_trade.cargoes; }
    int settled() const;
    QString train() const { return QString::fromStdString(m_yard.train.wanted); }
    QString trainPlace() const { return GoodsWords::placeOf(m_yard.train); }
    void dress(const Roster& roster, const Photographs& photographs);

    // The wagon on that bay, or the place after the lane's last. It is nowhere unless the lane is a
    // track or the engine's headshunt.
    goods::edits::Spot spotAt(const QString& lane, int bay) const;
    // The position in sight, with a wagon lifted to another bay; or nothing if it does not fit
    // there.
    std::optional<goods::State> carried(const QString& lane, int bay, const QString& toLane,
                                        int toBay) const;
    static QString noRoom();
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
    void dressed();

private:
    GoodsLane::Content contentOf(railway::Track track) const;

    goods::Yard m_yard;
    goods::State m_state;
    goods::State m_numbers;
    QString m_letters;
    int m_stop = 0;
    bool m_keepsScenery = false;
    places::Trade m_trade;
    Roster m_roster;
    QStringList m_names;
    QStringList m_bodies;
    QList<int> m_colours;
    QStringList m_photos;
    QList<GoodsLane*> m_lanes;
};
