#include "models/yard/track_model.h"

#include "text/yard_words.h"

#include <QLocale>

#include <algorithm>

TrackModel::TrackModel(yard::Track track, QObject* parent)
    : QAbstractListModel(parent), m_track(track)
{
}

int TrackModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_wagons.size());
}

QVariant TrackModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid) ||
        (role != numberRole && role != Qt::DisplayRole)) {
        return {};
    }
    return m_wagons[index.row()];
}

QHash<int, QByteArray> TrackModel::roleNames() const
{
    return {{numberRole, "number"}};
}

QString TrackModel::name() const
{
    return YardWords::letter(m_track);
}

QString TrackModel::title() const
{
    return YardWords::title(m_track);
}

QString TrackModel::description() const
{
    QStringList numbers;
    for (const yard::Wagon wagon : m_wagons) {
        numbers.prepend(QString::number(wagon));
    }
    const QString wagons = QLocale().createSeparatedList(numbers);
    const int room = m_capacity - rowCount();
    if (m_track == yard::arrival || m_track == yard::departure) {
        //: For a screen reader. %1 is a list of wagon numbers.
        return numbers.isEmpty() ? tr("Empty") : tr("From the open end: %1").arg(wagons);
    }
    if (numbers.isEmpty()) {
        return tr("Empty, with room for %n wagon(s)", nullptr, room);
    }
    return (room == 0 ? tr("Full. From the open end: %1")
                      : tr("Room for %n more wagon(s). From the open end: %1", nullptr, room))
        .arg(wagons);
}

void TrackModel::show(const yard::State& state, std::optional<yard::Track> picked)
{
    const auto before = std::tuple(m_wagons, m_capacity, m_picked, m_accepts);
    const yard::Train& next = yard::wagonsOn(state, m_track);
    const auto kept = static_cast<int>(
        std::mismatch(next.begin(), next.end(), m_wagons.begin(), m_wagons.end()).first -
        next.begin());
    if (kept < rowCount()) {
        beginRemoveRows({}, kept, rowCount() - 1);
        m_wagons.resize(kept);
        endRemoveRows();
    }
    if (kept < std::ssize(next)) {
        beginInsertRows({}, kept, static_cast<int>(next.size()) - 1);
        m_wagons = next;
        endInsertRows();
    }
    m_capacity = yard::capacityOf(state, m_track);
    m_picked = picked == m_track;
    m_accepts = picked && !yard::refusalOf(state, *picked, m_track);
    if (before != std::tie(m_wagons, m_capacity, m_picked, m_accepts)) {
        emit changed();
    }
}
