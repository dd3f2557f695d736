#include "ui/drivers.h"

#include "games/nodes/rules/hint.h"
#include "support/digs.h"
#include "support/rounds.h"

namespace {

void playYard(const Player& player, std::size_t moves)
{
    const std::vector<yard::Move> solution = player.yard().setup().puzzle.solution;
    for (std::size_t i = 0; i < std::min(moves, solution.size()); ++i) {
        player.yard().move(QString(solution[i].from.name), QString(solution[i].to.name));
    }
}

void shunt(const Player& player, std::size_t moves)
{
    GoodsModel& yard = *player.goods().yard();
    const std::vector<goods::Move> solution = yard.puzzle().solution.moves;
    for (std::size_t i = 0; i < std::min(moves, solution.size()); ++i) {
        yard.play({solution[i]});
    }
}

void placeArrows(const Player& player, std::size_t count)
{
    MazeModel& maze = *player.maze().maze();
    const maze::Arrows arrows = maze.puzzle().solution.arrows.value_or(maze::Arrows());
    maze.session().restart();
    for (std::size_t i = 0; i < std::min(count, arrows.size()); ++i) {
        maze.place(arrows[i].square, static_cast<int>(arrows[i].direction));
    }
}

void moveNode(const Player& player)
{
    NodesModel& model = player.nodes();
    const nodes::Move move = nodes::Rules::search(model.position(), {}, {}).moves.at(0);
    model.carry(move.node, {move.to.x, move.to.y});
    model.drop(move.node);
}

void slideLines(const Player& player, std::size_t count)
{
    DigModel& model = player.dig();
    const std::vector<dig::Slide> slides = wayFrom(model.state());
    for (std::size_t i = 0; i < std::min(count, slides.size()); ++i) {
        model.pick(dig::cellOn(model.state().board, slides[i], 0));
        model.carry(slides[i].isRow, slides[i].by);
        model.drop(0);
    }
}

constexpr std::size_t all = 1000;

} // namespace

Driver driverOf(const QString& game)
{
    const std::map<QString, Driver> drivers{
        {"yard",
         {3, [](const Player& player) { playYard(player, 1); },
          [](const Player& player) { playYard(player, all); }, QRegularExpression(R"(^wagon\d+$)"),
          "level12",
          [](const Player& player, int number) { player.sorting().lessons()->open(number); }}},
        {"goods-yard",
         {1, [](const Player& player) { shunt(player, 1); },
          [](const Player& player) { shunt(player, all); }, QRegularExpression(R"(^wagon\d+$)"),
          "job8",
          [](const Player& player, int number) { player.goods().line()->open(number - 1); }}},
        {"arrow-maze",
         {1, [](const Player& player) { placeArrows(player, 1); },
          [](const Player& player) {
              placeArrows(player, all);
              player.maze().run()->start();
              player.maze().run()->seek(player.maze().run()->length());
          },
          QRegularExpression(R"(^square\d+$)")}},
        {"nodes",
         {6, moveNode,
          [](const Player& player) {
              for (support::Rounds rounds; !player.nodes().isDecided(); ++rounds) {
                  moveNode(player);
              }
          },
          QRegularExpression(R"(^(node|lamp)\d+$)")}},
        {"dig-site",
         {6, [](const Player& player) { slideLines(player, 1); },
          [](const Player& player) { slideLines(player, all); },
          QRegularExpression(R"(^block\d+$)")}}};
    return drivers.at(game);
}

std::unique_ptr<Player> startQuietly(const Opening& opening, const QString& folder)
{
    auto player = std::make_unique<Player>(opening, QSize(360, 640), folder);
    player->settings().setSpeed("off");
    player->sorting().skipCoach();
    return player;
}
