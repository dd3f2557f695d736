#include "station/station_model.h"

#include <algorithm>

namespace {

QString textOf(std::string_view text)
{
    return QString::fromStdString(std::string(text));
}

RowModel::Rows rowsOf(std::span<const station::Prop> props, int stars)
{
    RowModel::Rows rows;
    for (const station::Prop& prop : props) {
        // What is no obstacle stands behind the platform or before it, in the order of the plan.
        const bool behind = prop.width == 0 && prop.picture.top < station::platform.top;
        const int order = behind ? 0 : prop.picture.bottom - prop.depth / 2;
        rows.append({textOf(prop.art), StationModel::rectOf(prop.picture),
                     prop.order != 0 ? prop.order : order,
                     stars >= prop.stars ? textOf(prop.lively) : QString(), prop.shines});
    }
    return rows;
}

} // namespace

template <typename Test>
const station::Door* StationModel::doorWhere(Test test) const
{
    const auto found = std::find_if(m_places.begin(), m_places.end(), test);
    return found == m_places.end() ? nullptr : &*found;
}

const station::Door* StationModel::doorNamed(const QString& name) const
{
    return doorWhere([&](const station::Door& door) { return textOf(door.name) == name; });
}

StationModel::StationModel(Settings& settings, std::vector<station::Door> doors, QObject* parent)
    : QObject(parent), m_settings(settings), m_places(std::move(doors)), m_master(this),
      m_props({"art", "picture", "order", "lively", "shines"}, this),
      m_doors({"name", "picture", "sign"}, this)
{
    connect(&m_master, &Stationmaster::arrived, this, [this] {
        m_settings.setStationSpot({m_master.at().x, m_master.at().y});
        enter(m_bound);
    });
    connect(&m_master, &Stationmaster::changed, this, &StationModel::changed);
}

QRectF StationModel::rectOf(const station::Box& box)
{
    return QRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
}

QRectF StationModel::world()
{
    return rectOf(station::world);
}

QRectF StationModel::platform()
{
    return rectOf(station::platform);
}

QString StationModel::nameOf(const station::Reward& reward)
{
    //: What the stars bring to the station. Keep them short.
    const QMap<std::string_view, QString> names{{"lamp-lit", tr("Lamplight")},
                                                {"sheep", tr("Sheep")},
                                                {"post-box", tr("A post box")},
                                                {"passengers", tr("Passengers")},
                                                {"signal", tr("A signal")},
                                                {"paper-stall", tr("A stall")},
                                                {"windmill", tr("A windmill")},
                                                {"flag", tr("A flag")},
                                                {"bicycle", tr("A bicycle")},
                                                {"hens", tr("Hens")},
                                                {"flowers", tr("Flowers")},
                                                {"engine", tr("An engine")},
                                                {"carriage", tr("Carriages")},
                                                {"house-lit", tr("Lit windows")},
                                                {"bunting", tr("Bunting")},
                                                {"cat", tr("A cat")},
                                                {"pigeons", tr("Pigeons")},
                                                {"baskets", tr("Flower baskets")},
                                                {"dog", tr("A dog")},
                                                {"vane", tr("A weathervane")},
                                                {"traveller", tr("A traveller")},
                                                {"kite", tr("A kite")},
                                                {"swallows", tr("Swallows")},
                                                {"balloon", tr("A balloon")},
                                                {"band", tr("A musician")},
                                                {"biplane", tr("A biplane")},
                                                {"rainbow", tr("A rainbow")}};
    return names.value(reward.art.substr(reward.art.find('/') + 1));
}

QString StationModel::coming() const
{
    const auto reward = station::rewardAfter(m_stars);
    return reward ? nameOf(*reward) : QString();
}

int StationModel::comingAt() const
{
    return station::rewardAfter(m_stars).value_or(station::Reward()).stars;
}

QString StationModel::doorHere() const
{
    const station::Door* close = doorWhere([at = m_master.at()](const station::Door& door) {
        return std::abs(at.x - door.doorstep.x) <= 80 && std::abs(at.y - door.doorstep.y) <= 40;
    });
    return close != nullptr && !m_master.isWalking() ? textOf(close->name) : QString();
}

void StationModel::open(const QString& from, int stars)
{
    m_stars = stars;
    m_props.show(rowsOf(station::props(), stars));
    RowModel::Rows rows;
    for (const station::Door& door : m_places) {
        rows.append({textOf(door.name), rectOf(door.picture), rectOf(door.sign)});
    }
    m_doors.show(rows);

    m_bound.clear();
    if (const station::Door* door = doorNamed(from)) {
        m_settings.setStationSpot({door->doorstep.x, door->doorstep.y});
    }
    const QPoint spot = m_settings.stationSpot();
    m_master.place(world().contains(spot) && !spot.isNull() ? station::Point{spot.x(), spot.y()}
                                                            : station::entrance);
}

void StationModel::click(QPointF point)
{
    const station::Door* door =
        doorWhere([&](const station::Door& each) { return rectOf(each.picture).contains(point); });
    door == nullptr ? walkTo(point) : makeFor(textOf(door->name));
}

void StationModel::makeFor(const QString& door)
{
    if (door == m_bound) {
        enter(door);
    } else if (const station::Door* found = doorNamed(door)) {
        m_master.send(found->doorstep);
        setBound(door);
    }
}

void StationModel::walkTo(QPointF point)
{
    setBound({});
    m_master.send({point.toPoint().x(), point.toPoint().y()});
}

void StationModel::approach(const QString& door)
{
    if (const station::Door* found = doorNamed(door)) {
        walkTo(QPoint(found->doorstep.x, found->doorstep.y));
    }
}

void StationModel::steer(int across, int down)
{
    if (across != 0 || down != 0) {
        setBound({});
    }
    m_master.steer({std::clamp(across, -1, 1), std::clamp(down, -1, 1)});
}

void StationModel::enter(const QString& door)
{
    if (const station::Door* found = doorNamed(door)) {
        m_bound.clear();
        m_master.place(found->doorstep);
        emit entered(textOf(found->name));
    }
}

bool StationModel::halt()
{
    const bool walking = m_master.isWalking();
    if (walking) {
        walkTo(QPoint(m_master.at().x, m_master.at().y));
    }
    return walking;
}

void StationModel::setBound(const QString& door)
{
    m_bound = door;
    emit changed();
}
