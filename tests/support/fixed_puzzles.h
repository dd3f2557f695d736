#pragma once

#include "games/dig/rules/code.h"
#include "games/maze/rules/text.h"
#include "games/nodes/rules/posts.h"
#include "games/yard/rules/code.h"
#include "support/household.h"
#include "support/yards.h"

namespace support {

// One row of fixed puzzles, and how to play them without a window.
struct FixedPuzzles {
    QString game;
    // They count from 0.
    std::function<void(const Household&, int number)> open;
    // Any legal move.
    std::function<void(const Household&, core::Random&)> move;
    // From the start, at par.
    std::function<void(const Household&)> win;
    // How the pieces stand.
    std::function<std::string(const Household&)> position;

    GameModel& modelIn(const Household& house) const { return *house.games->modelOf(game); }
    int movesIn(const Household& house) const
    {
        return modelIn(house).status().figures[1].value.toInt();
    }
};

template <typename Range>
auto anyOf(const Range& all, core::Random& random)
{
    return all[random.below(static_cast<int>(all.size()))];
}

inline FixedPuzzles yards(std::function<void(const Household&, int)> open)
{
    const auto play = [](const Household& house, yard::Move move) {
        house.yard().move(QString(move.from.name), QString(move.to.name));
    };
    return {"yard", std::move(open),
            [play](const Household& house, core::Random& random) {
                play(house, anyOf(legalMoves(house.yard().state()), random));
            },
            [play](const Household& house) {
                for (const yard::Move move : std::vector(house.yard().setup().puzzle.solution)) {
                    play(house, move);
                }
            },
            [](const Household& house) {
                std::string text;
                for (const yard::Track track : yard::tracksOf(house.yard().state())) {
                    for (const yard::Wagon wagon : yard::wagonsOn(house.yard().state(), track)) {
                        text += std::to_string(wagon) + track.name;
                    }
                }
                return text;
            }};
}

inline FixedPuzzles jobs(std::function<void(const Household&, int)> open)
{
    return {"goods-yard", std::move(open),
            [](const Household& house, core::Random& random) {
                GoodsModel& yard = *house.goods().yard();
                yard.play({anyOf(goods::legalMoves(yard.yard(), yard.state()), random)});
            },
            [](const Household& house) {
                house.goods().yard()->play(house.goods().yard()->puzzle().solution.moves);
            },
            [](const Household& house) {
                std::string text;
                for (const goods::Train& train : house.goods().yard()->state().tracks) {
                    text += train + '/';
                }
                return text;
            }};
}

inline FixedPuzzles branchLine()
{
    return jobs([](const Household& house, int job) { house.goods().line()->open(job); });
}

inline FixedPuzzles dailyJobs()
{
    return jobs([](const Household& house, int daysAgo) {
        house.goods().daily()->play(calendar::today() - daysAgo);
    });
}

inline FixedPuzzles dailyYards()
{
    return yards([](const Household& house, int daysAgo) {
        house.library().openDay(calendar::today() - daysAgo);
        house.wait();
    });
}

inline FixedPuzzles lessons()
{
    return yards([](const Household& house, int number) {
        house.games->yard()->lessons()->open(number + 1);
    });
}

inline FixedPuzzles mazes()
{
    return {"arrow-maze",
            [](const Household& house, int number) {
                house.games->maze()->levelSet()->open(number + 2);
                house.wait();
            },
            [](const Household& house, core::Random& random) {
                MazeModel& maze = *house.games->maze()->maze();
                for (const maze::Board before = maze.laid(); maze.laid() == before;) {
                    maze.tap(random.below(before.size()));
                }
            },
            [](const Household& house) {
                MazeGame& game = *house.games->maze();
                for (const auto [square, way] :
                     game.maze()->puzzle().solution.arrows.value_or(maze::Arrows())) {
                    game.maze()->place(square, static_cast<int>(way));
                }
                game.run()->start();
                game.run()->seek(game.run()->length());
            },
            [](const Household& house) {
                return maze::nameOf(house.games->maze()->maze()->position().placed, 100);
            }};
}

inline FixedPuzzles lampFields()
{
    const auto play = [](const Household& house, nodes::Move move) {
        house.games->nodes()->carry(move.node, {move.to.x, move.to.y});
        house.games->nodes()->drop(move.node);
    };
    return {
        "nodes",
        [](const Household& house, int number) { house.games->nodes()->openSetLevel(number + 2); },
        [play](const Household& house, core::Random& random) {
            const NodesModel& model = *house.games->nodes();
            for (const nodes::Points before = model.position().nodes;
                 model.position().nodes == before;) {
                const int node = random.below(model.nodeCount());
                play(house, {node, anyOf(model.puzzle().posts, random)});
            }
        },
        [play](const Household& house) {
            const nodes::Puzzle puzzle = house.games->nodes()->puzzle();
            for (const nodes::Move move : nodes::wayFrom(puzzle, puzzle.start)) {
                play(house, move);
            }
        },
        [](const Household& house) {
            std::string text;
            for (const auto [x, y] : house.games->nodes()->position().nodes) {
                text += std::to_string(x) + ',' + std::to_string(y) + ' ';
            }
            return text;
        }};
}

inline FixedPuzzles digs()
{
    const auto play = [](const Household& house, dig::Slide slide) {
        DigModel& model = *house.games->dig();
        model.pick(dig::cellOn(model.state().board, slide, 0));
        model.carry(slide.isRow, slide.by);
        model.drop(0);
        model.show()->finish();
    };
    return {
        "dig-site",
        [](const Household& house, int number) { house.games->dig()->openSetLevel(number + 2); },
        [play](const Household& house, core::Random& random) {
            play(house, anyOf(dig::goodSlides(house.games->dig()->state().board), random));
        },
        [play](const Household& house) {
            for (const dig::Slide slide :
                 std::vector(house.games->dig()->position().puzzle->solution)) {
                play(house, slide);
            }
        },
        [](const Household& house) { return dig::codeOf(house.games->dig()->state()); }};
}

inline std::vector<FixedPuzzles> everyRowOfPuzzles()
{
    return {branchLine(), dailyJobs(), dailyYards(), lessons(), mazes(), lampFields(), digs()};
}

} // namespace support
