#include "railway/rail_scene.h"

#include "railway/trips.h"

#include <algorithm>

namespace {

constexpr int laneRole = Qt::UserRole;

} // namespace

RailScene::RailScene(QObject* parent)
    : QObject(parent), m_geometry(new RailGeometry({}, this)), m_wagons(new WagonPoses(this)),
      m_blades(new WagonPoses(this))
{
    m_lanes.setItemRoleNames({{laneRole, "lane"}});
    m_clock.setStartValue(0.0);
    m_clock.setEndValue(1.0);
    connect(&m_clock, &QVariantAnimation::valueChanged, this, &RailScene::advance);
    connect(&m_clock, &QVariantAnimation::finished, this, &RailScene::finish);
}

void RailScene::setModel(RailModel* model)
{
    if (model == m_model) {
        return;
    }
    if (m_model) {
        m_model->disconnect(this);
        m_lanes.setRowCount(0);
    }
    m_model = model;
    if (model != nullptr) {
        connect(model, &RailModel::hauled, this, &RailScene::follow);
        connect(model, &RailModel::changed, this, &RailScene::followPick);
        m_trainGone = false;
        follow({});
        followPick();
    }
    emit modelChanged();
}

void RailScene::setArea(const QRectF& area)
{
    if (area != m_area) {
        m_area = area;
        layOut();
        rest();
    }
}

void RailScene::setShape(QSizeF shape)
{
    if (shape != std::exchange(m_shape, shape)) {
        layOut();
        rest();
    }
}

void RailScene::setPace(qreal pace)
{
    if (pace != m_pace) {
        m_pace = pace;
        rest();
        emit paceChanged();
    }
}

int RailScene::timeLeft() const
{
    return isMoving() ? m_clock.duration() - m_clock.currentTime() : 0;
}

void RailScene::skip()
{
    cueAtOnce(
        {m_script.begin() + std::min<std::ptrdiff_t>(static_cast<std::ptrdiff_t>((m_cued + 1) / 2),
                                                     std::ssize(m_script)),
         m_script.end()});
    rest();
}

railway::Spot RailScene::restingSpot() const
{
    if (m_leaving || m_picked || layout().lane(m_picture.spot.track).track == railway::Track()) {
        return railway::restingSpot(layout(), m_lineup, m_leaving ? m_leaving : m_picked);
    }
    // At home, the points stay as they were last set.
    return {m_picture.spot.track, layout().homeOn(m_picture.spot.track, m_lineup.base)};
}

bool RailScene::hasWagonToPlace() const
{
    if (m_script.empty()) {
        return false;
    }
    qreal progress = 0;
    const qreal seconds = m_clock.currentValue().toReal() * railway::secondsOf(m_script);
    return std::any_of(&railway::legAt(m_script, seconds, progress), &m_script.back() + 1,
                       [this](const railway::Leg& leg) {
                           return leg.hauled > 0 ||
                                  (m_plan.closed && leg.lineup != m_script.back().lineup);
                       });
}

void RailScene::follow(const std::vector<railway::Haul>& hauls)
{
    const bool wasGone = m_trainGone;
    const bool cutShort = wasGone || hasWagonToPlace();
    if (cutShort && !wasGone) {
        cueAtOnce({m_script.begin() + static_cast<std::ptrdiff_t>(m_cued / 2), m_script.end()});
    }
    const railway::Lineup before = std::exchange(m_lineup, m_model->lineup());
    const auto wasLeaving = std::exchange(m_leaving, m_model->leaving());
    m_picked.reset();
    if (const railway::RailPlan plan = m_model->plan(); plan != std::exchange(m_plan, plan)) {
        layOut();
    }
    addLanesInUse();

    const bool animated = m_pace > 0 && !layout().lanes.empty();
    const auto arriving = m_model->arriving();
    m_trainGone = m_leaving && (hauls.empty() ? wasGone : animated);
    if (!hauls.empty() && !layout().lanes.empty()) {
        const railway::Spot engine =
            cutShort ? railway::restingSpot(layout(), before, wasLeaving) : m_picture.spot;
        play(m_plan.closed ? railway::trips(layout(), before, engine, hauls)
                           : railway::shunting(layout(), before, engine, hauls, m_leaving));
    } else if (animated && wasGone && arriving) {
        play(railway::arriving(layout(), m_lineup, *arriving));
    } else {
        rest();
    }
}

void RailScene::addLanesInUse()
{
    const auto isInUse = [this](const LaneModel& lane) {
        return lane.capacity() > 0 ||
               std::ranges::count(m_plan.lanes, lane.track(), &railway::LaneSpec::track) > 0;
    };
    int row = 0;
    for (const QVariant& lane : m_model->lanes()) {
        if (m_lanes.index(row, 0).data(laneRole) == lane) {
            ++row;
        } else if (isInUse(*lane.value<LaneModel*>())) {
            auto* item = new QStandardItem;
            item->setData(lane, laneRole);
            m_lanes.insertRow(row++, item);
        }
    }
}

void RailScene::followPick()
{
    if (m_picked == m_model->picked()) {
        return;
    }
    m_picked = m_model->picked();
    if (layout().lanes.empty()) {
        rest();
    } else if (!hasWagonToPlace()) {
        play(railway::lightRun(layout(), m_lineup, m_picture.spot, restingSpot()));
    }
}

void RailScene::layOut()
{
    m_geometry->deleteLater();
    const QSizeF shape = m_shape.isEmpty() ? m_area.size() : m_shape;
    m_geometry =
        new RailGeometry(railway::layOut(m_plan, m_area, shape.height() > shape.width()), this);
    m_points = railway::pointsOf(layout());
    m_lying.clear();
    emit geometryChanged();
}

void RailScene::play(railway::Script script)
{
    if (script.empty() || m_pace <= 0) {
        cueAtOnce(script);
        rest();
        return;
    }
    if (const railway::Leg last = script.back(); railway::isContact(last.last)) {
        script.push_back(
            {{last.from.track, last.to}, last.to, last.lineup, 0, railway::joltSeconds});
    }
    m_clock.stop();
    m_script.clear();
    m_cued = 0;
    m_clock.setDuration(std::max(1, qRound(1000 * m_pace * railway::secondsOf(script))));
    m_clock.start();
    m_script = std::move(script);
    advance();
    emit movingChanged();
}

void RailScene::advance()
{
    if (!m_script.empty()) {
        qreal progress = 0;
        const qreal seconds = m_clock.currentValue().toReal() * railway::secondsOf(m_script);
        const railway::Leg& leg = railway::legAt(m_script, seconds, progress);
        show(leg, progress, seconds);
        cueUpTo(seconds);
    }
}

void RailScene::cueUpTo(qreal seconds)
{
    qreal time = 0;
    for (std::size_t moment = 0; moment < 2 * m_script.size() && m_model; ++moment) {
        const railway::Leg& leg = m_script[moment / 2];
        const bool ends = moment % 2 == 1;
        time += ends ? leg.seconds : 0;
        if (time > seconds + 1e-9) {
            break;
        }
        if (moment >= m_cued) {
            m_cued = moment + 1;
            if (const railway::Cue cue = ends ? leg.last : leg.first; cue != railway::Cue::None) {
                emit m_model->cued(cue, leg.from.track);
            }
        }
    }
}

// A script that is not shown is still heard, by what it comes to.
void RailScene::cueAtOnce(const railway::Script& script)
{
    for (auto leg = script.rbegin(); leg != script.rend(); ++leg) {
        const railway::Cue cue = leg->last != railway::Cue::None ? leg->last : leg->first;
        if (cue != railway::Cue::None && m_model) {
            emit m_model->cued(cue, leg->from.track);
            break;
        }
    }
    m_picture.spot.track = script.empty() ? m_picture.spot.track : script.back().from.track;
}

// A wagon may have been picked up while the engine was still busy with the last one.
void RailScene::finish()
{
    play(m_trainGone || m_plan.closed
             ? railway::Script{}
             : railway::lightRun(layout(), m_lineup, m_picture.spot, restingSpot()));
}

void RailScene::rest()
{
    m_clock.stop();
    m_script.clear();
    const railway::Spot spot = restingSpot();
    show(m_trainGone && m_leaving ? railway::gone(layout(), m_lineup, *m_leaving)
                                  : railway::Leg{spot, spot.distance, m_lineup},
         1);
    emit movingChanged();
}

void RailScene::showBlades(const railway::Leg& leg, qreal progress)
{
    std::vector<railway::Pose> blades = railway::bladesFor(m_points, leg.from.track, m_lying);
    if (leg.first == railway::Cue::Points && blades.size() == m_lying.size()) {
        for (std::size_t i = 0; i < blades.size(); ++i) {
            blades[i].angle = std::lerp(m_lying[i].angle, blades[i].angle, progress);
        }
    } else {
        m_lying = blades;
    }
    m_blades->show(blades);
}

void RailScene::show(const railway::Leg& leg, qreal progress, qreal seconds)
{
    m_picture = railway::pictureOf(layout(), leg, progress);
    for (const railway::Leg& each : m_script) {
        seconds -= each.seconds;
        if (railway::isContact(each.last) && seconds > 0 && seconds < railway::joltSeconds) {
            railway::jolt(layout(), each, seconds, m_picture);
        }
    }
    showBlades(leg, progress);
    const std::vector<int> depths = railway::depthsOf(m_picture);
    m_engineDepth = depths.front();
    m_wagons->show(m_picture.wagons, {depths.begin() + 1, depths.end()});
    emit moved();

    const bool clear = m_leaving && leg.lineup == m_lineup && leg.to <= leg.from.distance;
    if (clear != std::exchange(m_signalClear, clear)) {
        emit signalChanged();
    }
}
