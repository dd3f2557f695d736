#include "models/yard/yard_model.h"

#include "text/yard_words.h"

#include <QRandomGenerator>

YardModel::YardModel(QObject* parent) : QObject(parent), m_report(new ReportModel(this))
{
    const yard::State widest = yard::freshYard(std::vector(yard::maxSidings, 1), {});
    for (const yard::Track each : yard::tracksOf(widest)) {
        m_allTracks.append(new TrackModel(each, this));
    }
}

TrackModel* YardModel::track(const QString& name) const
{
    for (TrackModel* each : m_shownTracks) {
        if (each->track() == YardWords::track(name)) {
            return each;
        }
    }
    return nullptr;
}

YardModel::Phase YardModel::phase() const
{
    if (!m_game || m_deal.isRunning()) {
        return Phase::Dealing;
    }
    if (position().ended) {
        return Phase::Ended;
    }
    return yard::isSolved(state()) ? Phase::Solved : Phase::Playing;
}

int YardModel::level() const
{
    return m_deal.isRunning() ? m_levelBeingDealt : setup().level;
}

int YardModel::stars() const
{
    return m_game && yard::isSolved(state()) ? yard::starsFor(yard::resultOf(position())) : 0;
}

int YardModel::pickedWagon() const
{
    return m_picked ? yard::wagonsOn(state(), *m_picked).back() : 0;
}

QString YardModel::refusal() const
{
    return m_refused ? YardWords::refusal(m_refused->refusal, state(), m_refused->move) : QString();
}

const yard::Position& YardModel::position() const
{
    static const yard::Position nothing = yard::opening({});
    return m_game ? m_game->current() : nothing;
}

void YardModel::setGame(std::optional<yard::Game> game)
{
    m_game = std::move(game);
    arrive({});
}

void YardModel::startRun(std::uint64_t seed, int level)
{
    const yard::Run run{.seed = seed, .firstLevel = std::clamp(level, 1, yard::lastLevel)};
    m_levelBeingDealt = run.firstLevel;
    m_deal.start([run](const core::Budget&) { return yard::setupFor(run); },
                 [this](const yard::Setup& dealt) { push(yard::opening(dealt)); });
    putDown();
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
    if (phase() != Phase::Playing) {
        return false;
    }
    const yard::Track from = YardWords::track(track);
    if (yard::wagonsOn(state(), from).empty()) {
        const bool known = yard::hasTrack(state(), from);
        refuse(known ? yard::Refusal::EmptyTrack : yard::Refusal::UnknownTrack, {from, from});
        return false;
    }
    m_picked = from;
    m_refused.reset();
    publish();
    return true;
}

void YardModel::putDown()
{
    m_picked.reset();
    m_refused.reset();
    publish();
}

bool YardModel::move(const QString& from, const QString& to)
{
    if (phase() != Phase::Playing) {
        return false;
    }
    const yard::Move wanted{YardWords::track(from), YardWords::track(to)};
    const auto next = yard::played(position(), wanted);
    if (!next) {
        refuse(next.error(), wanted);
        return false;
    }
    push(*next);
    return true;
}

void YardModel::undo(bool withinYard)
{
    if (m_game && m_game->canUndo() && !(withinYard && position().step.empty())) {
        const std::vector<yard::Move> back = yard::reversed(position().step);
        m_game->undo();
        arrive(back);
    }
}

void YardModel::redo(bool withinYard)
{
    if (m_game && m_game->canRedo() &&
        !(withinYard && m_game->entries()[m_game->cursor() + 1].step.empty())) {
        m_game->redo();
        arrive(position().step);
    }
}

void YardModel::restart()
{
    if ((phase() == Phase::Playing || phase() == Phase::Solved) && moves() > 0) {
        push(yard::restarted(position()));
    }
}

void YardModel::nextLevel()
{
    if (phase() != Phase::Solved) {
        return;
    }
    const yard::Run run = yard::runOf(position());
    if (yard::isComplete(run)) {
        endRun();
        return;
    }
    // A cleared level is banked: its history ends here, so undo cannot overshoot into it.
    const auto begin = [this, run](const yard::Puzzle& puzzle) {
        setGame(yard::Game(
            yard::opening({.puzzle = puzzle, .level = yard::currentLevel(run), .run = run})));
    };
    if (m_ahead) {
        begin(*m_ahead);
        return;
    }
    m_levelBeingDealt = yard::currentLevel(run);
    m_deal.start([run](const core::Budget&) { return yard::setupFor(run).puzzle; }, begin);
    publish();
}

void YardModel::newRun()
{
    startRun(QRandomGenerator::global()->generate64());
}

void YardModel::endRun()
{
    if (phase() == Phase::Playing || phase() == Phase::Solved) {
        push(yard::ended(position()));
    }
}

QVariantList YardModel::variantsOf(const QList<TrackModel*>& tracks)
{
    QVariantList variants;
    for (TrackModel* each : tracks) {
        variants.append(QVariant::fromValue(each));
    }
    return variants;
}

void YardModel::push(yard::Position next)
{
    if (m_game) {
        m_game->push(std::move(next));
    } else {
        m_game.emplace(std::move(next));
    }
    arrive(position().step);
}

void YardModel::refuse(yard::Refusal refusal, yard::Move move)
{
    m_picked.reset();
    m_refused = {refusal, move};
    publish();
    emit refused(YardWords::letter(move.to));
}

void YardModel::arrive(const std::vector<yard::Move>& moves)
{
    m_deal.cancel();
    m_picked.reset();
    m_refused.reset();
    dealAhead();
    emit stepped(moves);
    publish();
}

void YardModel::publish()
{
    QList<TrackModel*> shown;
    for (TrackModel* each : std::as_const(m_allTracks)) {
        each->show(state(), m_picked);
        if (m_game && yard::hasTrack(state(), each->track())) {
            shown.append(each);
        }
    }
    if (shown != m_shownTracks) {
        m_shownTracks = shown;
        emit tracksChanged();
    }
    m_report->show(yard::runOf(position()));
    emit changed();
}

void YardModel::dealAhead()
{
    if (m_aheadOf == position().setup) {
        return;
    }
    m_aheadOf = position().setup;
    m_ahead.reset();
    m_dealAhead.cancel();
    if (m_game && setup().level < yard::lastLevel) {
        m_dealAhead.start([seed = setup().run.seed, next = setup().level + 1](
                              const core::Budget&) { return yard::deal(seed, next); },
                          [this](const yard::Puzzle& puzzle) { m_ahead = puzzle; });
    }
}
