#include "scene/yard/yard_scene.h"

#include <algorithm>

namespace {

bool sameShape(const yard::State& a, const yard::State& b)
{
    return yard::wagonCount(a) == yard::wagonCount(b) &&
           std::equal(a.sidings.begin(), a.sidings.end(), b.sidings.begin(), b.sidings.end(),
                      [](const auto& x, const auto& y) { return x.capacity == y.capacity; });
}

} // namespace

YardScene::YardScene(QObject* parent)
    : QObject(parent), m_geometry(new YardGeometry({}, this)), m_wagons(new WagonPoses(this))
{
    m_clock.setStartValue(0.0);
    m_clock.setEndValue(1.0);
    connect(&m_clock, &QVariantAnimation::valueChanged, this, &YardScene::advance);
    connect(&m_clock, &QVariantAnimation::finished, this, &YardScene::finish);
}

void YardScene::setModel(YardModel* model)
{
    if (model == m_model) {
        return;
    }
    if (m_model) {
        m_model->disconnect(this);
    }
    m_model = model;
    if (model != nullptr) {
        connect(model, &YardModel::stepped, this, &YardScene::follow);
        connect(model, &YardModel::changed, this, &YardScene::followPick);
        m_trainGone = false;
        follow({});
        followPick();
    }
    emit modelChanged();
}

void YardScene::setArea(const QRectF& area)
{
    if (area != m_area) {
        m_area = area;
        layOut();
        rest();
    }
}

void YardScene::setPace(qreal pace)
{
    if (pace != m_pace) {
        m_pace = pace;
        rest();
        emit paceChanged();
    }
}

scene::Spot YardScene::restingSpot() const
{
    return scene::restingSpot(layout(), m_state, m_picked);
}

bool YardScene::hasWagonToPlace() const
{
    if (m_script.empty()) {
        return false;
    }
    qreal progress = 0;
    const qreal seconds = m_clock.currentValue().toReal() * scene::secondsOf(m_script);
    return std::any_of(&scene::legAt(m_script, seconds, progress), &m_script.back() + 1,
                       [](const scene::Leg& leg) { return leg.hauled > 0; });
}

void YardScene::follow(const std::vector<yard::Move>& moves)
{
    const bool wasGone = m_trainGone;
    const bool cutShort = wasGone || hasWagonToPlace();
    const yard::State before = std::exchange(m_state, m_model->state());
    m_picked.reset();
    if (!sameShape(before, m_state)) {
        layOut();
    }

    const bool animated = m_pace > 0 && !layout().lanes.empty();
    m_trainGone = yard::isSolved(m_state) && (moves.empty() ? wasGone : animated);
    if (animated && !moves.empty()) {
        const scene::Spot engine =
            cutShort ? scene::restingSpot(layout(), before, {}) : m_picture.spot;
        play(scene::shunting(layout(), before, engine, moves));
    } else if (animated && wasGone && m_state.count == 0) {
        play(scene::arriving(layout(), m_state));
    } else {
        rest();
    }
}

void YardScene::followPick()
{
    if (m_picked == m_model->picked()) {
        return;
    }
    m_picked = m_model->picked();
    if (m_pace <= 0 || layout().lanes.empty()) {
        rest();
    } else if (!hasWagonToPlace()) {
        play(scene::lightRun(layout(), m_state, m_picture.spot, restingSpot()));
    }
}

void YardScene::layOut()
{
    m_geometry->deleteLater();
    m_geometry = new YardGeometry(scene::layOut(m_state, m_area), this);
    emit geometryChanged();
}

void YardScene::play(scene::Script script)
{
    if (script.empty()) {
        rest();
        return;
    }
    m_clock.stop();
    m_script.clear();
    m_clock.setDuration(std::max(1, qRound(1000 * m_pace * scene::secondsOf(script))));
    m_clock.start();
    m_script = std::move(script);
    show(m_script.front(), 0);
    emit movingChanged();
}

void YardScene::advance()
{
    if (!m_script.empty()) {
        qreal progress = 0;
        const qreal seconds = m_clock.currentValue().toReal() * scene::secondsOf(m_script);
        const scene::Leg& leg = scene::legAt(m_script, seconds, progress);
        show(leg, progress);
    }
}

// A wagon may have been picked up while the engine was still busy with the last one.
void YardScene::finish()
{
    play(m_trainGone ? scene::Script{}
                     : scene::lightRun(layout(), m_state, m_picture.spot, restingSpot()));
}

void YardScene::rest()
{
    m_clock.stop();
    m_script.clear();
    const scene::Spot spot = restingSpot();
    show(m_trainGone ? scene::gone(layout(), m_state) : scene::Leg{spot, spot.distance, m_state},
         1);
    emit movingChanged();
}

void YardScene::show(const scene::Leg& leg, qreal progress)
{
    m_picture = scene::pictureOf(layout(), leg, progress);
    m_wagons->show(m_picture.wagons);
    emit moved();

    const bool clear = !m_state.departure.empty() && yard::isSolved(m_state) &&
                       yard::isSolved(leg.standing) && leg.to <= leg.from.distance;
    if (clear != std::exchange(m_signalClear, clear)) {
        emit signalChanged();
    }
}
