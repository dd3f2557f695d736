#include "games/dig/rules/proof.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace dig {
namespace {

// A bit for each cell, eight to a row.
using Mask = std::uint64_t;
constexpr int stride = 8;
constexpr Mask firstColumn = 0x0101'0101'0101'0101;

struct Packed {
    // Each holds one bit of every block's kind. The last marks rock and rubble.
    std::array<Mask, 4> planes{};
    std::array<std::uint8_t, mostSide> fallen{};
    std::array<std::uint8_t, mostRelics> layers{};

    Mask rocks() const { return planes[3] & ~planes[0]; }
    bool isWon() const { return layers == decltype(layers){}; }
    void put(Mask cell, int kind)
    {
        for (std::size_t bit = 0; bit < planes.size(); ++bit) {
            planes[bit] |= (kind >> bit & 1) != 0 ? cell : 0;
        }
    }
};

class Prover {
public:
    Prover(const State& state, const core::Budget& budget)
        : m_state(state), m_side(state.board.side), m_budget(budget)
    {
        for (int cell = 0; cell < state.board.cells(); ++cell) {
            m_all |= maskOf(cell);
            m_start.put(maskOf(cell), state.board.blocks[cell]);
        }
        for (std::size_t i = 0; i < state.relics.size(); ++i) {
            m_relics[i] = maskOf(state.relics[i].cell);
            m_fewest[i] = m_start.layers[i] = static_cast<std::uint8_t>(state.relics[i].layers);
        }
    }

    Proof run(int most)
    {
        m_proof.complete = true;
        for (int depth = 1; depth <= most && m_proof.ways == 0 && m_proof.complete &&
                            std::exchange(m_goesDeeper, false);
             ++depth) {
            extend(m_start, depth);
        }
        for (std::size_t i = 0; m_proof.isLost() && i < m_state.relics.size(); ++i) {
            m_proof.beyondReach = m_fewest[i] > 0 ? m_state.relics[i].cell : m_proof.beyondReach;
        }
        return m_proof;
    }

private:
    // The cells that are of one kind with the cell to their right, and with the one below.
    struct Links {
        Mask right;
        Mask down;
    };

    Mask maskOf(int cell) const { return Mask{1} << (cell / m_side * stride + cell % m_side); }
    Mask lineOf(bool isRow, int line) const
    {
        return m_all & (isRow ? Mask{0xFF} << (line * stride) : firstColumn << line);
    }

    Links linksOf(const Packed& field) const
    {
        const auto alike = [&](int shift) {
            const Mask live = m_all & ~field.planes[3];
            Mask same = live & live >> shift;
            for (std::size_t bit = 0; bit < 3; ++bit) {
                same &= ~(field.planes[bit] ^ field.planes[bit] >> shift);
            }
            return same;
        };
        return {alike(1), alike(stride)};
    }

    // A set of three or more is made of the cells with two links, and their neighbours.
    static Mask setsBy(Links links)
    {
        const auto [right, down] = links;
        const Mask left = right << 1;
        const Mask up = down << stride;
        const Mask core = (left & right) | (up & down) | ((left | right) & (up | down));
        return core | (core & right) << 1 | (core & left) >> 1 | (core & down) << stride |
               (core & up) >> stride;
    }

    Mask clearedBy(Links links) const
    {
        const Mask across = links.right & links.right >> 1 & links.right >> 2;
        const Mask down = links.down & links.down >> stride & links.down >> (2 * stride);
        Mask cleared = 0;
        for (int line = 0; m_state.clearsLines && (across | down) != 0 && line < m_side; ++line) {
            cleared |= (across & lineOf(true, line)) != 0 ? lineOf(true, line) : 0;
            cleared |= (down & lineOf(false, line)) != 0 ? lineOf(false, line) : 0;
        }
        return cleared;
    }

    void fill(Packed& field, Mask holes) const
    {
        while (holes != 0) {
            for (Mask top = holes & 0xFF; top != 0; top &= top - 1) {
                const int column = std::countr_zero(top);
                const int kind = m_state.queues[field.fallen[column] * m_side + column];
                field.put(Mask{1} << column, kind == hole ? rubble : kind);
                field.fallen[column] =
                    static_cast<std::uint8_t>(field.fallen[column] + (kind == hole ? 0 : 1));
            }
            holes &= ~Mask{0xFF};
            const Mask falling = holes >> stride & ~holes;
            for (Mask& plane : field.planes) {
                plane = (plane & ~falling) | (plane & falling) << stride;
            }
            holes = (holes & ~(falling << stride)) | falling;
        }
    }

    // False if there is no set.
    bool settle(Packed& field) const
    {
        for (bool any = false;; any = true) {
            const Links links = linksOf(field);
            const Mask sets = setsBy(links);
            if (sets == 0) {
                return any;
            }
            const Mask touched = sets << 1 | sets >> 1 | sets << stride | sets >> stride;
            const Mask gone = sets | clearedBy(links) | (touched & field.rocks());
            for (std::size_t i = 0; i < m_relics.size(); ++i) {
                field.layers[i] = static_cast<std::uint8_t>(
                    field.layers[i] - (field.layers[i] > 0 && (gone & m_relics[i]) != 0 ? 1 : 0));
            }
            for (Mask& plane : field.planes) {
                plane &= ~gone;
            }
            fill(field, gone);
        }
    }

    bool spend()
    {
        constexpr std::uint64_t pollEvery = 4096;
        if (++m_spent % pollEvery == 0) {
            m_proof.complete = m_proof.complete && m_spent < m_budget.states && !m_budget.stopped();
        }
        return m_proof.complete;
    }

    void visit(const Packed& field, Slide slide, int depth)
    {
        m_line.push_back(slide);
        if (field.isWon() && ++m_proof.ways == 1) {
            m_proof.slides = m_line;
        } else if (!field.isWon() && depth > 1) {
            extend(field, depth - 1);
        } else {
            m_goesDeeper = true;
            std::ranges::transform(m_fewest, field.layers, m_fewest.begin(), std::ranges::min);
        }
        m_line.pop_back();
    }

    void extend(const Packed& field, int depth)
    {
        for (int index = 0; index < 2 * m_side; ++index) {
            const bool isRow = index < m_side;
            const Mask line = lineOf(isRow, index % m_side);
            const int step = isRow ? 1 : stride;
            const Mask last = line & ~(line >> step);
            Packed slid = field;
            for (int by = 1; by < m_side && (line & field.rocks()) == 0; ++by) {
                for (Mask& plane : slid.planes) {
                    plane = (plane & ~line) | (plane & line & ~last) << step |
                            (plane & last) >> (step * (m_side - 1));
                }
                if (Packed next = slid; settle(next) && spend()) {
                    visit(next, {isRow, index % m_side, 2 * by > m_side ? by - m_side : by}, depth);
                }
            }
        }
    }

    const State& m_state;
    int m_side;
    core::Budget m_budget;
    Mask m_all = 0;
    std::array<Mask, mostRelics> m_relics{};
    Packed m_start;
    std::vector<Slide> m_line;
    // The last pass has reached its depth, so a longer line may follow.
    bool m_goesDeeper = true;
    // The fewest layers that any line has left on each relic.
    std::array<std::uint8_t, mostRelics> m_fewest{};
    std::uint64_t m_spent = 0;
    Proof m_proof;
};

} // namespace

Proof prove(const State& state, const core::Budget& budget, int most)
{
    return Prover(state, budget).run(most);
}

Aim aimOf(const State& state, const Outcome& outcome)
{
    const Wave& first = outcome.waves.front();
    if (std::popcount(first.sets.struck) >= state.board.side) {
        return Aim::ClearLine;
    }
    const auto rocksOn = [](const Board& board) {
        return std::count(board.blocks.begin(), board.blocks.end(), rock);
    };
    if (rocksOn(outcome.state.board) < rocksOn(state.board)) {
        return Aim::BreakRock;
    }
    if (layersLeft(outcome.state.relics) < layersLeft(first.relics)) {
        return Aim::Chain;
    }
    return layersLeft(first.relics) < layersLeft(state.relics) ? Aim::Uncover : Aim::Prepare;
}

} // namespace dig
