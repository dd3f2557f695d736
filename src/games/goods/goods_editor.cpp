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
      m_shelf(saves, goods_saves::shelf(), this), m_layouts(saves, goods_saves::layouts(), this),
      m_photographs(saves)
{
    m_picture.keepScenery();
    keepApart();
    // The job outlasts its layout, and undo brings that back.
    connect(&m_layouts, &Shelf::changed, this, [this] {
        if (!layout().isEmpty() && m_layouts.codeOf(layout()).isEmpty()) {
            push(Draft{job()});
        }
    });
}

QString GoodsEditor::code() const
{
    return QString::fromStdString(goods::codeOf(job()));
}

QString GoodsEditor::shareCode() const
{
    return QString::fromStdString(goods::shareCodeOf(job(), title().toStdString()));
}

QString GoodsEditor::nameOf(const QString& code) const
{
    return code == this->code() && !name().isEmpty() ? name() : m_shelf.nameOf(code);
}

bool GoodsEditor::isPlayable() const
{
    return isSound() && !goods::isDone(job().yard, job().start) && m_solution.solvable != false;
}

QString GoodsEditor::verdict() const
{
    if (const auto fault = goods::faultOf(job())) {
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
               : tr("It can be done in %n move(s), and takes at least %1", nullptr, moves)
                     .arg(m_solution.atLeast);
}

QString GoodsEditor::solution() const
{
    return m_solution.moves.empty()
               ? QString()
               : shareCode() + u'\n' +
                     GoodsWords::steps(job(), m_solution.moves, draft().roster.names());
}

void GoodsEditor::check()
{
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
    m_picture.dress(draft().roster, m_photographs);
    m_picture.show(drawn.yard, drawn.start, goods::numbered(drawn.start));
    emit changed();
    emit edited();
}

void GoodsEditor::undo()
{
    const QString before = layout();
    m_drafts.undo();
    if (layout() != before) {
        keepApart();
    }
    commit();
}

void GoodsEditor::shuffle()
{
    if (!isSound()) {
        return;
    }
    m_checking.start([job = job(), seed = QRandomGenerator::global()->generate64()](
                         const core::Budget& budget) { return solvableShuffle(job, seed, budget); },
                     [this](const goods::State& start) { push(goods::Job{job().yard, start}); },
                     goods::standardStates / 10);
    emit changed();
}

void GoodsEditor::open(const QString& code, const QString& name)
{
    if (const auto opened = goods::readCode(code.toStdString())) {
        push(Draft{*opened, name});
    }
}

void GoodsEditor::openLayout(const QString& name)
{
    if (auto opened = goods_saves::layoutFrom(m_layouts.codeOf(name).toStdString())) {
        opened->layout = name;
        push(*opened);
    }
}

QString GoodsEditor::newLayout(const QString& code, const QString& name)
{
    const auto opened = goods::readCode(code.toStdString());
    if (!opened) {
        return GoodsWords::error(opened.error());
    }
    const goods::Job own = goods::edits::toldApart(*opened);
    const Draft dressed{own, {}, freeName(name), Roster().of(goods::stockOf(own.start))};
    QString problem = m_layouts.keep(dressed.layout, goods_saves::textOfLayout(dressed));
    if (problem.isEmpty()) {
        push(dressed);
    }
    return problem;
}

QString GoodsEditor::renameLayout(const QString& name)
{
    const QString before = layout();
    const QString key = Shelf::tidied(name);
    QString problem = m_layouts.keep(key, goods_saves::textOfLayout(draft()));
    if (problem.isEmpty() && key != before) {
        rename(before, key);
        m_layouts.remove(before);
        commit();
    }
    return problem;
}

QString GoodsEditor::saveAs(const QString& name)
{
    const QString key = Shelf::tidied(name);
    QString problem = isSound() ? m_shelf.keep(key, goods::codeOf(job())) : verdict();
    if (problem.isEmpty()) {
        push({job(), key, layout(), draft().roster});
    }
    return problem;
}

QString GoodsEditor::keepPhotograph(const QByteArray& jpeg)
{
    QStringList inUse;
    for (int i = 0; i < m_layouts.count(); ++i) {
        const auto each =
            goods_saves::layoutFrom(m_layouts.codeOf(m_layouts.nameAt(i)).toStdString());
        for (const WagonLook& look : each.value_or(Draft()).roster.looks.values()) {
            inUse.append(look.photo);
        }
    }
    return m_photographs.keep(jpeg, inUse);
}

void GoodsEditor::push(const goods::Job& next)
{
    push({next, name(), layout(), draft().roster});
}

void GoodsEditor::push(Draft next, bool amends)
{
    if (!next.layout.isEmpty()) {
        next.roster = next.roster.of(goods::stockOf(next.job.start));
    }
    if (amends) {
        m_drafts.undo();
    }
    if (amends || next != draft()) {
        m_drafts.push(next);
    }
    commit();
}

QString GoodsEditor::freeName(const QString& wanted) const
{
    return storage::freeName(
        Shelf::tidied(wanted).left(storage::longestName),
        [this](const QString& each) { return !m_layouts.codeOf(each).isEmpty(); });
}

void GoodsEditor::rename(const QString& from, const QString& to)
{
    m_drafts.amend([&](Draft& each) { each.layout = each.layout == from ? to : each.layout; });
}

// A draft from an import or another window must not be saved over a layout that only shares its
// name.
void GoodsEditor::keepApart()
{
    const std::string kept = m_layouts.codeOf(layout()).toStdString();
    if (!kept.empty() && kept != goods_saves::textOfLayout(draft())) {
        rename(layout(), freeName(layout()));
    }
}

void GoodsEditor::commit()
{
    if (const std::string text = goods_saves::textOfLayout(draft());
        !layout().isEmpty() && text != m_layouts.codeOf(layout()).toStdString()) {
        m_layouts.keep(layout(), text);
    }
    m_saves.save(goods_saves::editorName,
                 [recent = storage::recentPart(m_drafts)] { return goods_saves::toJson(recent); });
    check();
}
