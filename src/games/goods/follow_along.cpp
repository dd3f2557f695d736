#include "games/goods/follow_along.h"

#include "games/goods/rules/next_job.h"

#include <QRandomGenerator>

namespace {

constexpr QLatin1String hidesClockKey("goods-yard/hidesClock");

} // namespace

FollowAlong::FollowAlong(GoodsEditor& editor, Settings& settings, QObject* parent)
    : QObject(parent), m_editor(editor), m_settings(settings), m_steps(goods::opening({})),
      m_picture(this), m_advised(this)
{
    m_picture.keepScenery();
}

QString FollowAlong::words() const
{
    if (m_drawing.isRunning()) {
        return tr("Drawing the next job…");
    }
    QStringList lines{m_remark};
    if (isDone()) {
        lines.append(tr("The job is done. Leave the wagons where they stand."));
    } else if (m_way.solvable == false) {
        lines.append(GoodsWords::noSolution());
    } else if (m_isGuiding) {
        lines.prepend(m_search.isRunning() ? GoodsEditor::tr("Looking for the shortest way…")
                      : m_way.moves.empty()
                          ? tr("No solution was found from here")
                          : GoodsWords::move(m_job.yard, state(), m_way.moves.front(),
                                             m_editor.draft().roster.names()));
    } else if (m_remark.isEmpty() && count() == 0) {
        lines.append(tr("If the wagons stand elsewhere, drag them to match."));
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

bool FollowAlong::showsClock() const
{
    return !m_settings.isOn(hidesClockKey);
}

void FollowAlong::setShowsClock(bool shows)
{
    m_settings.setOn(hidesClockKey, !shows);
    emit changed();
}

void FollowAlong::enter()
{
    m_jobsDrawn = 0;
    m_picture.dress(m_editor.draft().roster, m_editor.photographs());
    if (m_job != m_editor.job() && m_editor.isSound()) {
        begin();
    }
    publish();
}

void FollowAlong::countMove()
{
    if (isBusy() || isDone()) {
        return;
    }
    m_remark.clear();
    goods::Position next = m_steps.current();
    next.step.clear();
    if (m_isGuiding && !m_way.moves.empty()) {
        next = *goods::played(next, std::span(m_way.moves).first(1));
        m_way.moves.erase(m_way.moves.begin());
    } else {
        next.numbers.count = ++next.state.count;
    }
    m_steps.push(next);
    show(next.step);
}

void FollowAlong::goBack()
{
    m_drawing.cancel();
    m_remark.clear();
    if (m_steps.canUndo()) {
        std::vector<goods::Move> back = m_steps.current().step;
        std::ranges::transform(back, back.begin(), goods::reverseOf);
        m_steps.undo();
        search();
        show(back);
    } else if (m_jobsDrawn > 0) {
        --m_jobsDrawn;
        m_editor.undo();
        begin();
    }
}

void FollowAlong::showSolution()
{
    m_steps = goods::Game(goods::opening({m_job}));
    m_isGuiding = true;
    m_remark.clear();
    search();
    show();
    emit solutionTaken();
}

void FollowAlong::showWayOn()
{
    m_isGuiding = true;
    m_remark = tr("If the wagons stand elsewhere, drag them to match.");
    publish();
    emit solutionTaken();
}

void FollowAlong::carry(const QString& lane, int bay, const QString& toLane, int toBay)
{
    place(m_picture.carried(lane, bay, toLane, toBay));
}

void FollowAlong::moveEngine(const QString& lane)
{
    const goods::End end = otherEnd(state().end);
    if (lane == QChar::fromLatin1(GoodsRails::laneOf(end).name)) {
        place(goods::edits::movingEngine(m_job.yard, state(), end));
    }
}

void FollowAlong::nextJob()
{
    if (!m_drawing.isRunning()) {
        draw(true);
    }
}

void FollowAlong::chooseGrade(int grade)
{
    m_grade = std::clamp(grade, 1, 3);
    isUntouched() ? draw(false) : publish();
}

void FollowAlong::begin()
{
    m_job = m_editor.job();
    m_steps = goods::Game(goods::opening({m_job}));
    m_par = 0;
    m_isGuiding = false;
    m_remark.clear();
    m_drawing.cancel();
    search();
    show();
    emit begun();
}

void FollowAlong::place(const std::optional<goods::State>& state)
{
    if (!state || *state == this->state()) {
        m_remark = state ? QString() : GoodsRails::noRoom();
        publish();
    } else if (isUntouched()) {
        ++m_jobsDrawn;
        m_editor.push(goods::Job{m_job.yard, *state});
        begin();
    } else {
        m_drawing.cancel();
        m_remark.clear();
        m_steps.push({m_steps.current().puzzle, *state, goods::numbered(*state)});
        search();
        show();
    }
}

void FollowAlong::draw(bool finishes)
{
    m_drawing.start(
        [finishes, job = goods::Job{m_job.yard, state()}, grade = m_grade,
         seed = QRandomGenerator::global()->generate64(),
         known = m_way.solvable ? std::optional(m_way.moves)
                                : std::nullopt](const core::Budget& budget) {
            goods::Puzzle last{job};
            if (finishes) {
                last.solution.moves =
                    known ? *known : goods::solve(job.yard, job.start, budget).moves;
            }
            core::Random random(seed);
            return goods::nextJob(goods::finished(last), grade, random, budget);
        },
        [this](const std::optional<goods::Puzzle>& next) {
            if (next) {
                ++m_jobsDrawn;
                m_editor.push({next->job, {}, m_editor.layout(), m_editor.draft().roster});
                begin();
            } else {
                m_remark = GoodsWords::noOtherOrders();
                publish();
            }
        },
        goods::standardStates);
    publish();
}

void FollowAlong::show(std::span<const goods::Move> moves)
{
    m_picture.show(m_job.yard, state(), m_steps.current().numbers, moves);
    publish();
}

void FollowAlong::search()
{
    m_way = {};
    m_search.start([yard = m_job.yard, from = state()](
                       const core::Budget& budget) { return goods::solve(yard, from, budget); },
                   [this, isOfStart = !m_steps.canUndo()](const goods::Solution& found) {
                       m_way = found;
                       m_par =
                           isOfStart && found.proven ? static_cast<int>(found.moves.size()) : m_par;
                       publish();
                   },
                   goods::standardStates);
}

void FollowAlong::publish()
{
    const bool advises = m_isGuiding && !m_way.moves.empty();
    m_advised.show(advises ? Marking::of(m_steps.current(), std::span(m_way.moves).first(1))
                           : Marking());
    emit changed();
}
