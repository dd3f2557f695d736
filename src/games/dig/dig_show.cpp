#include "games/dig/dig_show.h"

#include "games/dig/dig_words.h"

#include <algorithm>

namespace {

// New blocks fall in from above the board, as far as their column has holes.
dig::Cells refillFalls(const dig::Board& dropped)
{
    dig::Cells falls{};
    for (int cell = dropped.cells() - 1; cell >= 0; --cell) {
        if (const int below = cell + dropped.side; dropped.blocks[cell] == dig::hole) {
            const bool lowest = below >= dropped.cells() || falls[below] == 0;
            falls[cell] =
                lowest ? static_cast<std::uint8_t>(cell / dropped.side + 1) : falls[below];
        }
    }
    return falls;
}

} // namespace

DigShow::DigShow(QObject* parent)
    : QObject(parent), m_blocks({"kind", "lit", "fall", "joinsRight", "joinsDown", "joinsBoth",
                                 "title", "description"},
                                this),
      m_relics({"cell", "kind", "layers", "depth", "losing", "title"}, this),
      m_queues({"kind"}, this), m_frames(1)
{
}

int DigShow::found() const
{
    return static_cast<int>(std::count_if(frame().relics.begin(), frame().relics.end(),
                                          [](const dig::Relic& each) { return each.layers == 0; }));
}

int DigShow::deepestFall() const
{
    return *std::max_element(frame().falls.begin(), frame().falls.end());
}

int DigShow::locked() const
{
    constexpr int firstColumn = 8;
    int bits = 0;
    for (int cell = 0; cell < frame().board.cells(); ++cell) {
        if (frame().board.blocks[cell] == dig::rock) {
            bits |= 1 << (cell / side()) | 1 << (firstColumn + cell % side());
        }
    }
    return bits;
}

QPointF DigShow::waveCentre() const
{
    QPoint sum;
    int count = 0;
    for (int cell = 0; cell < frame().board.cells(); ++cell) {
        if (frame().sets.vanishes(cell)) {
            sum += {cell % side(), cell / side()};
            ++count;
        }
    }
    return QPointF(sum) / std::max(count, 1) + QPointF(0.5, 0.5);
}

void DigShow::rest(const dig::State& state, const dig::Relics& buried)
{
    m_buried = buried;
    m_queued = state.style == dig::Style::Queued;
    m_frames = {frameOf(state, Stage::Rest)};
    start({true, -1}, 0);
}

void DigShow::preview(const dig::State& state, dig::Slide slide)
{
    const auto outcome = dig::slide(state, slide);
    if (outcome) {
        plan(Stage::Hold, state, *outcome);
        for (Frame& each : m_frames) {
            each.relics = state.relics;
            each.score = state.score;
        }
    } else {
        dig::State slid = state;
        slid.board = dig::slid(state.board, slide);
        m_frames = {frameOf(slid, Stage::Rest)};
    }
    m_held = true;
    m_forecast = outcome ? DigWords::forecast(state, *outcome) : QString();
    m_foreseen = outcome ? outcome->state.relics : state.relics;
    m_line = slide;
    describe();
    begin();
}

void DigShow::springBack(const dig::State& state, dig::Slide slide, qreal offset)
{
    m_frames = {frameOf(state, Stage::Settle), frameOf(state, Stage::Rest)};
    start(slide, offset);
}

void DigShow::play(const dig::State& state, dig::Slide slide, qreal offset,
                   const dig::Outcome& outcome)
{
    plan(Stage::Settle, state, outcome);
    start(slide, offset - slide.by);
}

void DigShow::start(dig::Slide line, qreal from)
{
    m_held = false;
    m_forecast.clear();
    m_line = line;
    m_from = from;
    describe();
    begin();
}

void DigShow::plan(Stage first, const dig::State& state, const dig::Outcome& outcome)
{
    const dig::Wave& wave = outcome.waves.front();
    m_frames = {{first, wave.before, wave.sets, state.relics, state.score, {}, {}, state.queues}};
    for (const dig::Wave& each : outcome.waves) {
        append(each);
    }
    for (const Stage last : {Stage::Shuffle, Stage::Rest}) {
        if (last == Stage::Rest || outcome.reshuffled) {
            m_frames.push_back(frameOf(outcome.state, last));
            m_frames.back().waveScores = m_frames[m_frames.size() - 2].waveScores;
            m_frames.back().slidesEarned = m_frames[m_frames.size() - 2].slidesEarned;
        }
    }
}

void DigShow::advance()
{
    skip(1);
}

void DigShow::finish()
{
    skip(m_frames.size());
}

void DigShow::retranslate()
{
    m_named = {};
    describe();
    publish();
}

DigShow::Frame DigShow::frameOf(const dig::State& state, Stage stage)
{
    return {stage, state.board, dig::setsOf(state.board), state.relics, state.score, {},
            {},    state.queues};
}

void DigShow::append(const dig::Wave& wave)
{
    const int total = m_frames.back().score + wave.score;
    const QList<int> scores = m_frames.back().waveScores + QList{wave.score};
    const dig::Cells waiting = m_frames.back().queues;
    const int earned = m_frames.back().slidesEarned + wave.slidesEarned;
    m_frames.push_back(
        {Stage::Vanish, wave.before, wave.sets, wave.relics, total, {}, scores, waiting, earned});
    if (wave.falls != dig::Cells{}) {
        m_frames.push_back({Stage::Drop, wave.dropped, dig::setsOf(wave.dropped), wave.relics,
                            total, wave.falls, scores, waiting, earned});
    }
    m_frames.push_back({Stage::Refill, wave.refilled, dig::setsOf(wave.refilled), wave.relics,
                        total, refillFalls(wave.dropped), scores, wave.queues, earned});
}

void DigShow::skip(std::size_t frames)
{
    if (m_frames.size() == 1) {
        return;
    }
    const int foundBefore = found();
    const int wavesBefore = wave();
    for (; frames > 0 && m_frames.size() > 1; --frames) {
        m_frames.pop_front();
    }
    m_line.line = -1;
    if (wave() > wavesBefore && !m_held) {
        emit crumbled();
    }
    if (found() > foundBefore) {
        emit unearthed();
    }
    begin();
}

void DigShow::begin()
{
    publish();
    emit stageBegan();
}

QVariantList DigShow::blockRow(int cell) const
{
    const Frame& now = frame();
    // Blocks that are still falling apart do not fuse yet.
    const auto joins = [&](int other) {
        return other < now.board.cells() && now.sets.numbers[other] == now.sets.numbers[cell] &&
               now.falls[other] == now.falls[cell];
    };
    const bool right = (cell + 1) % side() > 0 && joins(cell + 1);
    const bool down = joins(cell + side());
    const bool lit =
        now.sets.vanishes(cell) && now.stage != Stage::Drop && now.stage != Stage::Refill;
    return {int{now.board.blocks[cell]},
            lit,
            int{now.falls[cell]},
            right,
            down,
            right && down && joins(cell + side() + 1),
            m_titles[cell],
            m_descriptions[cell]};
}

// A press in mid-chain acts on the board that the chain will leave, so that is the one to name.
void DigShow::describe()
{
    const Frame& last = m_frames.back();
    const dig::Board named = std::exchange(m_named, last.board);
    m_titles.resize(last.board.cells());
    for (int cell = 0; cell < last.board.cells(); ++cell) {
        if (named.side != last.board.side || named.blocks[cell] != last.board.blocks[cell]) {
            m_titles[cell] = DigWords::block(last.board.blocks[cell], cell, last.board.side);
        }
    }
    m_descriptions.fill({}, m_titles.size());
    for (const dig::Relic& relic : last.relics) {
        if (relic.layers > 0) {
            m_descriptions[relic.cell] = DigWords::buried(relic);
        }
    }
    for (int column = 0; m_queued && column < last.board.side; ++column) {
        m_descriptions[column] =
            (m_descriptions[column] + u'\n' + DigWords::queue(last.queues, column, last.board.side))
                .trimmed();
    }
}

void DigShow::publish()
{
    RowModel::Rows rows;
    for (int cell = 0; cell < frame().board.cells(); ++cell) {
        rows.append(blockRow(cell));
    }
    m_blocks.show(rows);
    rows.clear();
    for (std::size_t i = 0; i < frame().relics.size(); ++i) {
        dig::Relic relic = frame().relics[i];
        const dig::Relic first = i < m_buried.size() ? m_buried[i] : relic;
        relic.kind = first.kind;
        rows.append({relic.cell, relic.kind, relic.layers, first.layers,
                     m_held ? relic.layers - m_foreseen[i].layers : 0, DigWords::buried(relic)});
    }
    m_relics.show(rows);
    rows.clear();
    for (int at = 0; at < queueDepth() * side(); ++at) {
        const int kind = frame().queues[at];
        rows.append(QVariantList{kind == dig::hole ? int{dig::rubble} : kind});
    }
    m_queues.show(rows);
    emit changed();
}
