#include "games/yard/yard_model.h"

#include "games/yard/yard_saves.h"
#include "games/yard/yard_words.h"

#include <QRandomGenerator>

#include <iterator>

namespace {

using Undo = Session<yard::Position>::Undo;

} // namespace

YardModel::YardModel(QObject* parent)
    : RailModel(parent), m_session(yard_saves::facts(), yard::opening({})),
      m_report(new ReportModel(this))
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

LaneModel* YardModel::lane(const QString& name) const
{
    const auto found = std::find_if(m_allTracks.begin(), m_allTracks.end(),
                                    [&](const TrackModel* each) { return each->name() == name; });
    return found == m_allTracks.end() ? nullptr : *found;
}

railway::RailPlan YardModel::plan() const
{
    railway::RailPlan rails = yard_rails::planOf(state());
    rails.mayFold = true;
    return rails;
}

YardModel::Phase YardModel::phase() const
{
    if (!game() || m_deal.isRunning()) {
        return Phase::Dealing;
    }
    if (position().ended) {
        return Phase::Ended;
    }
    return yard::isSolved(state()) ? Phase::Solved : Phase::Playing;
}

YardModel::Mode YardModel::mode() const
{
    return static_cast<Mode>(m_deal.isRunning() ? m_order.mode : setup().mode);
}

QString YardModel::code() const
{
    return QString::fromStdString(yard::codeOf(setup().puzzle.yard));
}

int YardModel::level() const
{
    return m_deal.isRunning() ? m_order.level : setup().level;
}

int YardModel::stars() const
{
    return isProven() && yard::isSolved(state()) ? yard::starsFor(result()) : 0;
}

int YardModel::spareMoves() const
{
    return yard::spareMoves(position()) + moves() - result().moves;
}

yard::LevelResult YardModel::result() const
{
    const yard::LevelResult own = yard::resultOf(position());
    const Finish best = yard::isSolved(state()) ? m_session.best() : Finish();
    const bool wasBetter =
        best.moves >= own.par && best.beats({yard::starsFor(own), own.moves, own.helped});
    return wasBetter ? yard::LevelResult{own.level, best.moves, own.par, best.helped} : own;
}

int YardModel::pickedWagon() const
{
    return m_picked ? yard::wagonsOn(state(), *m_picked).back() : 0;
}

QString YardModel::refusal() const
{
    return m_refused ? YardWords::refusal(m_refused->refusal, state(), m_refused->move) : QString();
}

void YardModel::open(const QString& mode)
{
    m_session.open(mode);
    arrive({});
}

bool YardModel::open(const QString& mode, const std::string& key)
{
    const bool isThere = m_session.open(mode, key);
    if (isThere) {
        arrive({});
    }
    return isThere;
}

void YardModel::begin(yard::Setup setup, Undo undo)
{
    const QString mode = yard_saves::nameOf(setup.mode);
    m_session.begin(mode, yard::opening(std::move(setup)), undo);
    arrive({});
    sendOffAtStart();
}

void YardModel::setGame(std::optional<yard::Game> game, std::function<void()> wayBack)
{
    const QString mode = game ? yard_saves::nameOf(game->current().setup->mode) : QString();
    m_session.replace(mode, std::move(game));
    m_session.setWayBack(std::move(wayBack));
    arrive({});
}

void YardModel::prepare(Order order)
{
    m_order = std::move(order);
    m_deal.start(m_order.make, m_order.deliver, m_order.states);
    putDown();
}

void YardModel::cancel()
{
    if (m_deal.isRunning()) {
        m_deal.cancel();
        publish();
        emit cancelled();
    }
}

void YardModel::practise(yard::Game scratch)
{
    m_session.setScratch(std::move(scratch));
    arrive({});
}

void YardModel::stopPractising()
{
    if (isPractising()) {
        m_session.setScratch({});
        arrive({});
    }
}

void YardModel::improve(const yard::Puzzle& puzzle)
{
    std::map<std::shared_ptr<const yard::Setup>, std::shared_ptr<const yard::Setup>> better;
    m_session.amend([&](yard::Position& each) {
        if (each.setup->puzzle.yard == puzzle.yard) {
            auto& replacement = better[each.setup];
            if (!replacement) {
                yard::Setup setup = *each.setup;
                setup.puzzle = puzzle;
                replacement = std::make_shared<const yard::Setup>(std::move(setup));
            }
            each.setup = replacement;
        }
    });
    emit improved();
    publish();
}

void YardModel::markHelpSeen()
{
    const std::optional<yard::Game>& real = realGame();
    if (real && !real->current().helpSeen) {
        m_session.markHelped();
        emit realGameChanged();
        publish();
    }
}

void YardModel::sendOffAtStart()
{
    const auto due = yard::dueMove(state());
    if (m_sendsDue && due && moves() == 0) {
        push(*yard::played(position(), *due, true));
    }
}

void YardModel::startRun(std::uint64_t seed, int level)
{
    const yard::Run run{.seed = seed, .firstLevel = std::clamp(level, 1, yard::lastLevel)};
    prepare({.level = run.firstLevel,
             .make = [run](core::Budget) { return yard::setupFor(run); },
             .deliver = [this](yard::Setup dealt) { begin(std::move(dealt), Undo::InItsMode); }});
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
    const auto next = yard::played(position(), wanted, m_sendsDue);
    if (!next) {
        refuse(next.error(), wanted);
        return false;
    }
    push(*next);
    return true;
}

bool YardModel::canSendOff() const
{
    return phase() == Phase::Playing && dueWagon() < wagons() && yard::sentOff(position());
}

void YardModel::sendOff()
{
    if (const auto end = canSendOff() ? yard::sentOff(position()) : std::nullopt) {
        push(*end);
    }
}

void YardModel::undo(bool withinYard)
{
    if (canUndo() && !(withinYard && position().step.empty())) {
        const std::vector<yard::Move> back = yard::reversed(position().step);
        m_session.travel(-1);
        arrive(back);
    }
}

void YardModel::redo(bool withinYard)
{
    const std::optional<yard::Game>& played = game();
    if (played && canRedo() &&
        !(withinYard && played->entries()[played->cursor() + 1].step.empty())) {
        m_session.travel(1);
        arrive(position().step);
    }
}

void YardModel::restart()
{
    if ((phase() == Phase::Playing || phase() == Phase::Solved) && moves() > 0) {
        push(yard::restarted(position()));
        sendOffAtStart();
    }
}

void YardModel::nextLevel()
{
    if (phase() != Phase::Solved || mode() != Mode::Run || isPractising()) {
        return;
    }
    const yard::Run run = this->run();
    if (yard::isComplete(run)) {
        endRun();
        return;
    }
    // A cleared level is banked: its history ends here, so undo cannot overshoot into it.
    const auto bank = [this](yard::Setup next) { begin(std::move(next), Undo::Nowhere); };
    if (m_ahead) {
        bank({.puzzle = *m_ahead, .level = yard::currentLevel(run), .run = run});
    } else {
        prepare({.level = yard::currentLevel(run),
                 .make = [run](core::Budget) { return yard::setupFor(run); },
                 .deliver = bank});
    }
}

void YardModel::newRun()
{
    startRun(yard::seedForNewcomer(QRandomGenerator::global()->generate64()));
}

void YardModel::endRun()
{
    stopPractising();
    if (mode() == Mode::Run && (phase() == Phase::Playing || phase() == Phase::Solved)) {
        push(yard::ended(position()));
    }
}

void YardModel::retranslate()
{
    for (TrackModel* each : std::as_const(m_allTracks)) {
        each->refresh();
    }
    publish();
}

QVariantList YardModel::variantsOf(const QList<TrackModel*>& tracks)
{
    QVariantList variants;
    std::transform(tracks.begin(), tracks.end(), std::back_inserter(variants),
                   [](TrackModel* each) { return QVariant::fromValue(each); });
    return variants;
}

yard::Run YardModel::run() const
{
    const auto [level, moves, par, helped] = result();
    return yard::isSolved(state()) ? yard::advance(setup().run, moves, par, helped) : setup().run;
}

void YardModel::push(yard::Position next)
{
    m_session.push(std::move(next));
    if (yard::isSolved(state())) {
        const yard::LevelResult own = yard::resultOf(position());
        m_session.markWon({yard::starsFor(own), own.moves, own.helped});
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
    const bool wasStepping = std::exchange(m_stepping, true);
    if (!isPractising()) {
        emit realGameChanged();
    }
    emit stepped(moves);
    emit hauled(yard_rails::haulsOf(moves));
    m_stepping = wasStepping;
    publish();
}

void YardModel::publish()
{
    QList<TrackModel*> shown;
    for (TrackModel* each : std::as_const(m_allTracks)) {
        each->show(state(), m_picked);
        if (game() && yard::hasTrack(state(), each->track())) {
            shown.append(each);
        }
    }
    if (shown != m_shownTracks) {
        m_shownTracks = shown;
        emit tracksChanged();
    }
    m_report->show(run());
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
    if (game() && setup().mode == yard::Mode::Run && setup().level < yard::lastLevel) {
        m_dealAhead.start([seed = setup().run.seed, next = setup().level + 1](
                              const core::Budget&) { return yard::deal(seed, next); },
                          [this](const yard::Puzzle& puzzle) { m_ahead = puzzle; });
    }
}
