#include "games/goods/goods_lane.h"

#include "games/goods/goods_words.h"
#include "games/goods/rules/gestures.h"

GoodsLane::GoodsLane(railway::Track track, QObject* parent) : LaneModel(track, Paint::Bays, parent)
{
}

QVariant GoodsLane::data(const QModelIndex& index, int role) const
{
    if (role != letterRole || !checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return LaneModel::data(index, role);
    }
    return QString::fromStdString(m_content.letters).mid(index.row(), 1);
}

QHash<int, QByteArray> GoodsLane::roleNames() const
{
    return {{numberRole, "number"}, {letterRole, "letter"}};
}

QString GoodsLane::title() const
{
    if (kind() == Kind::ClearLine) {
        //: The engine goes alone to the other end of the yard.
        return tr("Run round");
    }
    if (kind() == Kind::Headshunt) {
        return GoodsWords::titleOf(track() == railway::nearHeadshunt ? goods::End::Near
                                                                     : goods::End::Far);
    }
    return GoodsWords::titleOf(m_content.shape, name().toInt());
}

QString GoodsLane::description() const
{
    if (kind() == Kind::ClearLine) {
        return {};
    }
    QStringList parts{
        kind() == Kind::Headshunt && isReachable() ? tr("The engine is here") : QString(),
        //: For a screen reader. %1 is the letters of wagons.
        rowCount() == 0 ? tr("Empty") : tr("It holds %1").arg(GoodsWords::list(m_content.letters)),
        tr("%n place(s) free", nullptr, capacity() - used()), GoodsWords::order(m_content.shape),
        order() != Order::None && isMet() ? tr("The order is met") : QString()};
    parts.removeAll(QString());
    return parts.join(u'\n');
}

GoodsLane::Kind GoodsLane::kind() const
{
    if (track() == railway::nearHeadshunt || track() == railway::farHeadshunt) {
        return Kind::Headshunt;
    }
    return track() == railway::clearLine ? Kind::ClearLine : Kind::Track;
}

QList<int> GoodsLane::wantedBays() const
{
    QList<int> bays{0};
    for (const goods::Wagon wagon : m_content.shape.wanted) {
        bays.append(bays.last() + (goods::isLong(wagon) ? 2 : 1));
    }
    return bays;
}

QString GoodsLane::letterOn(int bay) const
{
    const int wagon = goods::wagonOnBay(m_content.letters, bay);
    return wagon < 0 ? QString() : QString(QChar::fromLatin1(m_content.letters[wagon]));
}

void GoodsLane::show(Content content)
{
    const Content before = std::exchange(m_content, std::move(content));
    const bool isReshaped = before.shape != m_content.shape;
    const std::vector<int> numbers(m_content.numbers.begin(), m_content.numbers.end());
    // Another job gives the same numbers to other letters.
    const auto shared = std::min(before.numbers.size(), numbers.size());
    if (isReshaped || before.letters.compare(0, shared, m_content.letters, 0, shared) != 0) {
        update({}, capacity(), false, false);
    }
    update(numbers, kind() == Kind::ClearLine ? 0 : m_content.shape.places, false, false);
    if (isReshaped) {
        emit shapeChanged();
    }
    if (isReshaped || before.reachable != m_content.reachable) {
        refresh();
    }
}
