#include "games/yard/track_model.h"

#include "games/yard/yard_words.h"

#include <QLocale>

TrackModel::TrackModel(yard::Track track, QObject* parent)
    : LaneModel(track,
                track == yard::arrival     ? Paint::Bare
                : track == yard::departure ? Paint::Numbers
                                           : Paint::Bays,
                parent)
{
}

QString TrackModel::title() const
{
    return YardWords::title(track());
}

QString TrackModel::description() const
{
    QStringList numbers;
    for (const yard::Wagon wagon : wagons()) {
        numbers.prepend(QString::number(wagon));
    }
    const QString list = QLocale().createSeparatedList(numbers);
    const int room = capacity() - rowCount();
    if (track() == yard::arrival || track() == yard::departure) {
        //: For a screen reader. %1 is a list of wagon numbers.
        return numbers.isEmpty() ? tr("Empty") : tr("From the open end: %1").arg(list);
    }
    if (numbers.isEmpty()) {
        return tr("Empty, with room for %n wagon(s)", nullptr, room);
    }
    return (room == 0 ? tr("Full. From the open end: %1")
                      : tr("Room for %n more wagon(s). From the open end: %1", nullptr, room))
        .arg(list);
}

void TrackModel::show(const yard::State& state, std::optional<yard::Track> picked)
{
    update(yard::wagonsOn(state, track()), yard::capacityOf(state, track()), picked == track(),
           picked && !yard::refusalOf(state, *picked, track()));
}
