#include "games/goods/goods_model.h"

#include "games/goods/goods_words.h"
#include "games/goods/rules/branch_line.h"
#include "games/goods/rules/gestures.h"

#include <iterator>

GoodsModel::GoodsModel(QObject* parent)
    : GoodsRails(parent), m_session(goods::opening({})), m_aimed(this)
{
    while (m_targets.size() < goods::maxTracks) {
        m_targets.append(new GoodsMark(this));
    }
}

GoodsModel::~GoodsModel() = default;

void GoodsModel::aim(const QString& lane, int bay, const QString& to)
{
    // A refusal stays until the player points at something else.
    if (auto moves = movesFor(lane, bay, to); moves != m_aim) {
        setAim(std::move(moves), false);
    }
}

QString GoodsModel::wordsAt(const QString& lane, int bay) const
{
    return wordsFor(movesFor(lane, bay, {}));
}

bool GoodsModel::act(const QString& lane, int bay, const QString& to)
{
    const std::vector<goods::Move> moves = movesFor(lane, bay, to);
    if (!moves.empty()) {
        return play(moves);
    }
    const bool choosesCut =
        isPlaying() && lane == base() && to.isEmpty() && bay < goods::placesOf(state().held);
    const int wagons = choosesCut && !state().held.empty()
                           ? -goods::leaving(state(), std::max(0, bay), 0).taken
                           : 0;
    setCut(wagons == m_cut ? 0 : wagons);
    setAim({}, false);
    return m_cut > 0;
}

bool GoodsModel::dropCut()
{
    const bool wasChosen = m_cut > 0;
    if (wasChosen) {
        setCut(0);
        setAim({}, false);
    }
    return wasChosen;
}

void GoodsModel::setCut(int wagons)
{
    m_cut = wagons;
    for (int track = 1; track <= goods::maxTracks; ++track) {
        const goods::Move leave{track, -wagons};
        const bool fits = wagons > 0 && !goods::refusalOf(yard(), state(), leave);
        m_targets[track - 1]->show(fits ? Marking::of(position(), {&leave, 1}) : Marking());
    }
}

bool GoodsModel::lowerAim()
{
    const bool wasAiming = !m_aim.empty();
    if (wasAiming) {
        setAim({}, false);
    }
    return wasAiming;
}

int GoodsModel::nextBay(const QString& lane, int bay) const
{
    std::set<int> bays;
    for (const goods::Move move : goods::legalMoves(yard(), state())) {
        if (!move.runsRound() && move.track == lane.toInt()) {
            bays.insert(goods::bayOf(yard(), state(), move));
        }
    }
    // From the open end inwards.
    const auto after = bay < 0 ? bays.end() : bays.lower_bound(bay);
    return bays.empty() ? 0 : *std::prev(after == bays.begin() ? bays.end() : after);
}

bool GoodsModel::play(const std::vector<goods::Move>& moves)
{
    if (!isPlaying()) {
        return false;
    }
    const bool isLegal = static_cast<bool>(m_session.play(moves));
    if (!isLegal) {
        setCut(0);
        setAim(moves, true);
        emit refused();
    }
    return isLegal;
}

void GoodsModel::follow(const goods::Rules::Step& step)
{
    if (step.kind == core::StepKind::Note && !m_session.isPreparing()) {
        emit noted();
        return;
    }
    setCut(0);
    setAim({}, false);
    if (!step.moves.empty()) {
        emit said(wordsFor(step.before.state, step.moves));
    }
    if (step.kind != core::StepKind::Note) {
        show(yard(), state(), position().numbers, step.moves,
             puzzle().lineJob < 0 ? 0 : goods::line::jobs()[puzzle().lineJob].stop);
    }
}

std::vector<goods::Move> GoodsModel::movesFor(const QString& lane, int bay, const QString& to) const
{
    const auto* from = static_cast<const GoodsLane*>(GoodsRails::lane(lane));
    if (!isPlaying() || from == nullptr || !from->isInUse()) {
        return {};
    }
    const int target = to.toInt();
    const bool isOnWagon = bay >= 0 && bay < from->used();
    if (from->kind() == GoodsLane::Kind::Track) {
        const goods::Move tap = m_cut > 0 && to.isEmpty()
                                    ? goods::Move{lane.toInt(), -m_cut}
                                    : goods::moveAt(yard(), state(), lane.toInt(), bay);
        if (to.isEmpty() || (isOnWagon && to == base())) {
            return {tap};
        }
        return isOnWagon && target > 0 && to != lane
                   ? goods::carrying(yard(), state(), lane.toInt(), bay, target)
                   : std::vector<goods::Move>();
    }
    if (lane != base()) {
        return to.isEmpty() ? std::vector{goods::runRound} : std::vector<goods::Move>();
    }
    return isOnWagon && target > 0 ? std::vector{goods::leaving(state(), bay, target)}
                                   : std::vector<goods::Move>();
}

QString GoodsModel::wordsFor(goods::State now, const std::vector<goods::Move>& moves) const
{
    QStringList sentences;
    for (const goods::Move move : moves) {
        const auto next = goods::move(yard(), now, move);
        if (!next) {
            return GoodsWords::refusal(next.error(), yard(), now, move);
        }
        sentences.append(GoodsWords::move(yard(), now, move));
        now = *next;
    }
    return sentences.join(u'\n');
}

void GoodsModel::setAim(std::vector<goods::Move> moves, bool isRefused)
{
    m_aim = std::move(moves);
    m_isRefused = isRefused;
    m_aimed.show(Marking::of(position(), m_aim));
    emit noted();
}
