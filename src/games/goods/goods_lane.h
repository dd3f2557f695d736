#pragma once

#include "games/goods/rules/rules.h"
#include "railway/lane_model.h"

// A track of the goods yard, a headshunt or the clear line. A headshunt lists its wagons from the
// engine outwards.
class GoodsLane : public LaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(Kind kind READ kind CONSTANT)
    Q_PROPERTY(bool inUse READ isInUse NOTIFY shapeChanged)
    Q_PROPERTY(int shed READ shed NOTIFY shapeChanged)
    Q_PROPERTY(Order order READ order NOTIFY shapeChanged)
    // The order's letters, and the first bay of each with one more for the end.
    Q_PROPERTY(QString wanted READ wanted NOTIFY shapeChanged)
    Q_PROPERTY(QList<int> wantedBays READ wantedBays NOTIFY shapeChanged)
    // The bays that its wagons take.
    Q_PROPERTY(int used READ used NOTIFY changed)
    // The engine can go there from the end at which it is.
    Q_PROPERTY(bool reachable READ isReachable NOTIFY changed)

public:
    enum class Kind : quint8 { Track, Headshunt, ClearLine };
    Q_ENUM(Kind)
    // As goods::Order, for QML.
    enum class Order : quint8 { None, InSequence, InAny };
    Q_ENUM(Order)
    static constexpr int letterRole = Qt::UserRole + 2;

    struct Content {
        // No places for a lane that is not in use.
        goods::Track shape{};
        goods::Train letters{};
        goods::Train numbers{};
        bool reachable = false;
    };

    GoodsLane(railway::Track track, QObject* parent);

    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;
    QString title() const override;
    QString description() const override;

    Kind kind() const;
    bool isInUse() const { return m_content.shape.places > 0; }
    int shed() const { return m_content.shape.shed; }
    Order order() const { return static_cast<Order>(m_content.shape.order); }
    QString wanted() const { return QString::fromStdString(m_content.shape.wanted); }
    QList<int> wantedBays() const;
    int used() const { return goods::placesOf(m_content.letters); }
    bool isMet() const { return goods::isMet(m_content.shape, m_content.letters); }
    bool isReachable() const { return m_content.reachable; }

    // Of the wagon on that bay, or empty.
    Q_INVOKABLE QString letterOn(int bay) const;

    void show(Content content);

signals:
    void shapeChanged();

private:
    Content m_content;
};
