#include "models/dig/dig_show.h"

#include "models/dig/dig_words.h"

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
      m_relics({"cell", "kind", "layers", "depth", "title"}, this), m_frames(1)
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
    m_frames = {frameOf(state, Stage::Rest)};
    m_line.line = -1;
    describe();
    begin();
}

void DigShow::preview(const dig::State& state, dig::Slide slide)
{
    dig::State slid = state;
    slid.board = dig::slid(state.board, slide);
    m_frames = {frameOf(slid, Stage::Rest)};
    m_line = slide;
    describe();
    begin();
}

void DigShow::springBack(const dig::State& state, dig::Slide slide, qreal offset)
{
    m_frames = {frameOf(state, Stage::Settle), frameOf(state, Stage::Rest)};
    m_line = slide;
    m_from = offset;
    describe();
    begin();
}

void DigShow::play(const dig::State& state, dig::Slide slide, qreal offset,
                   const dig::Outcome& outcome)
{
    const dig::Wave& first = outcome.waves.front();
    m_frames = {{Stage::Settle, first.before, first.sets, state.relics, state.score}};
    for (const dig::Wave& each : outcome.waves) {
        append(each);
    }
    for (const Stage last : {Stage::Shuffle, Stage::Rest}) {
        if (last == Stage::Rest || outcome.reshuffled) {
            m_frames.push_back(frameOf(outcome.state, last));
            m_frames.back().waveScores = m_frames[m_frames.size() - 2].waveScores;
        }
    }
    m_line = slide;
    m_from = offset - slide.by;
    describe();
    begin();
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
    describe();
    publish();
}

DigShow::Frame DigShow::frameOf(const dig::State& state, Stage stage)
{
    return {stage, state.board, dig::setsOf(state.board), state.relics, state.score};
}

void DigShow::append(const dig::Wave& wave)
{
    const int total = m_frames.back().score + wave.score;
    const QList<int> scores = m_frames.back().waveScores + QList{wave.score};
    m_frames.push_back({Stage::Vanish, wave.before, wave.sets, wave.relics, total, {}, scores});
    if (wave.falls != dig::Cells{}) {
        m_frames.push_back({Stage::Drop, wave.dropped, dig::setsOf(wave.dropped), wave.relics,
                            total, wave.falls, scores});
    }
    m_frames.push_back({Stage::Refill, wave.refilled, dig::setsOf(wave.refilled), wave.relics,
                        total, refillFalls(wave.dropped), scores});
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
    if (wave() > wavesBefore) {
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
    m_titles.clear();
    for (int cell = 0; cell < last.board.cells(); ++cell) {
        m_titles.append(DigWords::block(last.board.blocks[cell], cell, last.board.side));
    }
    m_descriptions.fill({}, m_titles.size());
    for (const dig::Relic& relic : last.relics) {
        if (relic.layers > 0) {
            m_descriptions[relic.cell] = DigWords::buried(relic);
        }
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
    for (const dig::Relic& relic : frame().relics) {
        const std::size_t index = rows.size();
        const int depth = index < m_buried.size() ? m_buried[index].layers : relic.layers;
        rows.append({relic.cell, relic.kind, relic.layers, depth, DigWords::buried(relic)});
    }
    m_relics.show(rows);
    emit changed();
}
