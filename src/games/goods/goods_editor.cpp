#include "games/goods/goods_editor.h"

#include "games/goods/goods_words.h"
#include "games/goods/rules/inglenook.h"

#include <QRandomGenerator>

namespace {

goods_saves::Drafts savedDrafts(SaveFolder& saves)
{
    const goods_saves::Drafts first({*goods::readCode("G2/3:XA=ABC/2:CB/2:X")});
    return saves.read(goods_saves::editorName, goods_saves::draftsFrom).value_or(first);
}

// As much of it as can be drawn.
goods::Job drawable(goods::Job job)
{
    for (std::size_t i = 0; i < job.yard.tracks.size(); ++i) {
        goods::Track& track = job.yard.tracks[i];
        for (goods::Train* train : {&track.wanted, &job.start.tracks[i]}) {
            while (goods::placesOf(*train) > track.places) {
                train->pop_back();
            }
        }
        track.shed = std::min(track.shed, track.places);
        track.opens = job.yard.farHeadshunt > 0 ? track.opens : goods::Opens::Near;
    }
    // A wagon's number must fit in a bit of an int.
    constexpr std::size_t mostDrawn = 30;
    std::size_t drawn = 0;
    for (goods::Train& train : job.start.tracks) {
        train.resize(std::min(train.size(), mostDrawn - drawn));
        drawn += train.size();
    }
    return job;
}

goods::State solvableShuffle(const goods::Job& job, std::uint64_t seed, const core::Budget& budget)
{
    constexpr int mostTries = 200;
    core::Random random(seed);
    goods::Solver solver;
    for (int tries = 0; tries < mostTries && !budget.stopped(); ++tries) {
        goods::State start = goods::shuffled(job, random);
        if (start != job.start && !goods::isDone(job.yard, start) &&
            solver.solve(job.yard, start, budget).solvable != false) {
            return start;
        }
    }
    return goods::shuffled(job, random);
}

} // namespace

GoodsEditor::GoodsEditor(SaveFolder& saves, QObject* parent)
    : QObject(parent), m_saves(saves), m_drafts(savedDrafts(saves)), m_picture(this),
      m_shelf(saves, goods_saves::shelf(), this)
{
}

QString GoodsEditor::code() const
{
    return QString::fromStdString(goods::codeOf(job()));
}

QString GoodsEditor::shareCode() const
{
    return QString::fromStdString(goods::shareCodeOf(job()));
}

QString GoodsEditor::nameOf(const QString& code) const
{
    return code == this->code() && !name().isEmpty() ? name() : m_shelf.nameOf(code);
}

void GoodsEditor::setNearHeadshunt(int places)
{
    edit([&](goods::Job& next, goods::Track&) {
        next.yard.nearHeadshunt = std::clamp(places, 1, goods::maxHeadshunt);
    });
}

void GoodsEditor::setFarHeadshunt(int places)
{
    edit([&](goods::Job& next, goods::Track&) {
        next.yard.farHeadshunt = std::clamp(places, 0, goods::maxHeadshunt);
    });
}

void GoodsEditor::setTracks(int count)
{
    const int wantedCount = std::clamp(count, 1, goods::maxTracks);
    m_track = wantedCount > tracks() ? wantedCount : m_track;
    edit([&](goods::Job& next, goods::Track&) {
        next.yard.tracks.resize(wantedCount, {2});
        next.start.tracks.resize(wantedCount);
    });
}

void GoodsEditor::setTrack(int track)
{
    m_track = track;
    m_typo.reset();
    emit changed();
    emit edited();
}

void GoodsEditor::setPlaces(int places)
{
    edit([&](goods::Job&, goods::Track& its) {
        its.places = std::clamp(places, 1, goods::maxPlaces);
        its.shed = std::min(its.shed, its.places);
    });
}

void GoodsEditor::setOpens(int opens)
{
    edit([&](goods::Job& next, goods::Track& its) {
        its.opens = static_cast<goods::Opens>(std::clamp(opens, 0, 2));
        if (its.opens != goods::Opens::Near) {
            its.shed = 0;
            next.yard.farHeadshunt = farHeadshunt() > 0 ? farHeadshunt() : nearHeadshunt();
        }
    });
}

void GoodsEditor::setOrder(int order)
{
    edit([&](goods::Job&, goods::Track& its) {
        its.order = static_cast<goods::Order>(std::clamp(order, 0, 2));
        its.wanted = its.order == goods::Order::None ? goods::Train() : its.wanted;
    });
}

void GoodsEditor::setShed(int depth)
{
    edit([&](goods::Job&, goods::Track& its) {
        its.shed = its.opens == goods::Opens::Near ? std::clamp(depth, 0, its.places) : 0;
    });
}

void GoodsEditor::setWagons(const QString& letters)
{
    type(letters,
         [this](goods::Job& next) -> goods::Train& { return next.start.tracks[track() - 1]; });
}

void GoodsEditor::setWanted(const QString& letters)
{
    type(letters, [this](goods::Job& next) -> goods::Train& {
        goods::Track& its = next.yard.tracks[track() - 1];
        its.order = its.order == goods::Order::None ? goods::Order::InSequence : its.order;
        return its.wanted;
    });
}

bool GoodsEditor::isPlayable() const
{
    return isSound() && !goods::isDone(job().yard, job().start) && m_solution.solvable != false;
}

QString GoodsEditor::verdict() const
{
    if (const auto fault = m_typo ? m_typo : goods::faultOf(job())) {
        return GoodsWords::error(*fault);
    }
    if (isChecking()) {
        return tr("Looking for the shortest way…");
    }
    if (!isPlayable()) {
        return m_solution.solvable == false ? GoodsWords::noSolution() : GoodsWords::nothingToDo();
    }
    const auto moves = static_cast<int>(m_solution.moves.size());
    return !m_solution.solvable ? tr("The job is too large to tell whether it can be done")
           : m_solution.proven
               ? tr("It can be done in %n move(s), and no fewer", nullptr, moves)
               : tr("It can be done in %n move(s), and perhaps in fewer", nullptr, moves);
}

QString GoodsEditor::solution() const
{
    return m_typo || m_solution.moves.empty()
               ? QString()
               : shareCode() + u'\n' + GoodsWords::steps(job(), m_solution.moves);
}

void GoodsEditor::check()
{
    m_typo.reset();
    m_solution = {};
    m_checking.cancel();
    if (isPlayable()) {
        m_checking.start(
            [job = job()](const core::Budget& budget) {
                return goods::solve(job.yard, job.start, budget);
            },
            [this](const goods::Solution& found) {
                m_solution = found;
                emit changed();
            },
            goods::standardStates);
    }
    const goods::Job drawn = drawable(job());
    m_picture.show(drawn.yard, drawn.start, goods::numbered(drawn.start));
    emit changed();
    emit edited();
}

void GoodsEditor::undo()
{
    m_drafts.undo();
    commit();
}

void GoodsEditor::shuffle()
{
    if (!isSound()) {
        return;
    }
    m_checking.start([job = job(), seed = QRandomGenerator::global()->generate64()](
                         const core::Budget& budget) { return solvableShuffle(job, seed, budget); },
                     [this](const goods::State& start) { push({{job().yard, start}, name()}); },
                     goods::standardStates / 10);
    emit changed();
}

void GoodsEditor::open(const QString& code, const QString& name)
{
    if (const auto opened = goods::readCode(code.toStdString())) {
        m_track = 1;
        push({*opened, name});
    }
}

QString GoodsEditor::saveAs(const QString& name)
{
    const QString key = Shelf::tidied(name);
    QString problem = isSound() ? m_shelf.keep(key, goods::codeOf(job())) : verdict();
    if (problem.isEmpty()) {
        push({job(), key});
    }
    return problem;
}

void GoodsEditor::edit(const std::function<void(goods::Job&, goods::Track&)>& change)
{
    goods::Job next = job();
    change(next, next.yard.tracks[track() - 1]);
    push({next, name()});
}

void GoodsEditor::type(const QString& text, const std::function<goods::Train&(goods::Job&)>& field)
{
    const auto train = goods::readTrain(text.toStdString());
    if (!train || train->size() > goods::maxWagons) {
        m_typo = train ? goods::CodeError{goods::CodeError::Cause::TooManyWagons,
                                          0,
                                          {},
                                          static_cast<int>(train->size())}
                       : train.error();
        m_typo->track = track();
        emit changed();
        return;
    }
    edit([&](goods::Job& next, goods::Track&) { field(next) = *train; });
}

void GoodsEditor::push(const goods_saves::Draft& draft)
{
    if (draft != m_drafts.current()) {
        m_drafts.push(draft);
    }
    commit();
}

void GoodsEditor::commit()
{
    m_saves.save(goods_saves::editorName,
                 [recent = storage::recentPart(m_drafts)] { return goods_saves::toJson(recent); });
    check();
}
