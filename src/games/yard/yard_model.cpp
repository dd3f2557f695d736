#include "games/yard/yard_model.h"

#include "games/yard/yard_rails.h"
#include "games/yard/yard_words.h"

YardModel::YardModel(QObject* parent) : RailModel(parent), m_session(yard::opening({}))
{
    const yard::State widest = yard::freshYard(std::vector(yard::maxSidings, 1), {});
    for (const yard::Track each : yard::tracksOf(widest)) {
        m_tracks.append(new TrackModel(each, this));
    }
    m_session.onStep = [this](const yard::Rules::Step& step) { show(step); };
}

YardModel::~YardModel() = default;

int YardModel::pickedWagon() const
{
    return m_picked ? yard::wagonsOn(state(), *m_picked).back() : 0;
}

QString YardModel::refusal() const
{
    return m_refused ? YardWords::refusal(m_refused->first, state(), m_refused->second) : QString();
}

void YardModel::tap(const QString& track)
{
    if (!m_picked) {
        pick(track);
    } else if (*m_picked != YardWords::track(track)) {
        move(YardWords::letter(*m_picked), track);
    } else if (pickedWagon() == dueWagon()) {
        move(track, YardWords::letter(yard::departure));
    } else {
        putDown();
    }
}

bool YardModel::pick(const QString& track)
{
    if (!isPlaying()) {
        return false;
    }
    const yard::Track from = YardWords::track(track);
    if (yard::wagonsOn(state(), from).empty()) {
        const bool known = yard::hasTrack(state(), from);
        refuse(known ? yard::Refusal::EmptyTrack : yard::Refusal::UnknownTrack, {from, from});
        return false;
    }
    hold(from);
    return true;
}

bool YardModel::move(const QString& from, const QString& to)
{
    if (!isPlaying()) {
        return false;
    }
    const yard::Move wanted{YardWords::track(from), YardWords::track(to)};
    const auto next = yard::played(position(), wanted, m_sendsDue);
    if (!next) {
        refuse(next.error(), wanted);
        return false;
    }
    return static_cast<bool>(m_session.play(next->step));
}

bool YardModel::canSendOff() const
{
    return isPlaying() && dueWagon() < yard::wagonCount(state()) && yard::sentOff(position());
}

void YardModel::sendOff()
{
    if (const auto end = canSendOff() ? yard::sentOff(position()) : std::nullopt) {
        std::ignore = m_session.play(end->step);
    }
}

void YardModel::show(const yard::Rules::Step& step)
{
    if (step.kind != core::StepKind::Note || m_session.isPreparing()) {
        m_picked.reset();
        m_refused.reset();
    }
    showTracks();
    if (step.kind != core::StepKind::Note) {
        narrate(step);
        emit hauled(yard_rails::haulsOf(step.moves));
    }
    emit changed();
    // Some wagons need no move to free them.
    if (const auto due = yard::dueMove(state());
        due && m_sendsDue && step.kind == core::StepKind::Start && state().count == 0) {
        move(YardWords::letter(due->from), YardWords::letter(due->to));
    }
}

railway::RailPlan YardModel::plan() const
{
    railway::RailPlan rails = yard_rails::planOf(state());
    rails.mayFold = true;
    return rails;
}

railway::Lineup YardModel::lineup() const
{
    return yard_rails::lineupOf(state());
}

std::optional<yard::Track> YardModel::arriving() const
{
    return state().count == 0 ? std::optional(yard::arrival) : std::nullopt;
}

std::optional<yard::Track> YardModel::leaving() const
{
    return yard::isSolved(state()) && !state().departure.empty() ? std::optional(yard::departure)
                                                                 : std::nullopt;
}

void YardModel::hold(std::optional<yard::Track> track)
{
    const int before = pickedWagon();
    m_picked = track;
    m_refused.reset();
    publish();
    if (pickedWagon() != before) {
        emit said(track ? tr("Wagon %1 picked up").arg(pickedWagon())
                        : tr("Wagon %1 put down").arg(before));
    }
}

void YardModel::refuse(yard::Refusal refusal, yard::Move move)
{
    m_picked.reset();
    m_refused = {refusal, move};
    publish();
    emit refused(YardWords::letter(move.to));
    emit said(this->refusal());
}

void YardModel::narrate(const yard::Rules::Step& step)
{
    yard::State now = step.before.yard;
    for (const auto [from, to] : step.moves) {
        emit said(YardWords::arrival(yard::wagonsOn(now, from).back(), to));
        now = *yard::move(now, from, to);
    }
    if (step.moves.empty() && isPlaying()) {
        emit said(
            tr("A yard of %n wagon(s). Wagon %1 leaves next", nullptr, yard::wagonCount(state()))
                .arg(dueWagon()));
    }
}

void YardModel::showTracks()
{
    for (TrackModel* each : std::as_const(m_tracks)) {
        each->show(state(), m_picked);
    }
}

void YardModel::publish()
{
    showTracks();
    emit changed();
}
