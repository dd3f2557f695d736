#include "app/sounds.h"

using audio::Sound;

void connectSounds(Games& games, const std::function<void(Sound)>& play)
{
    const auto refusal = [play] { play(Sound::Refusal); };

    const YardModel* yard = games.yard()->yard();
    QObject::connect(yard, &YardModel::refused, &games, refusal);
    QObject::connect(
        yard, &YardModel::stepped, &games, [yard, play](const std::vector<yard::Move>& moves) {
            if (!moves.empty()) {
                play(yard::isSolved(yard->state()) ? Sound::Departure : Sound::Coupling);
            }
        });

    const auto connectMaze = [&games, play, refusal] {
        MazeGame* maze = games.maze();
        QObject::connect(maze->maze(), &MazeModel::refused, &games, refusal);
        QObject::connect(maze->editor(), &MazeEditor::refused, &games, refusal);
        QObject::connect(maze->maze(), &MazeModel::arrowPlaced, &games,
                         [play] { play(Sound::Coupling); });
        QObject::connect(maze->run(), &MazeRun::ended, &games,
                         [play](bool won) { play(won ? Sound::Departure : Sound::Refusal); });
    };
    if (games.hasMaze()) {
        connectMaze();
    }
    QObject::connect(&games, &Games::mazeMade, &games, connectMaze);

    for (const PuzzleModel* puzzle : std::array<PuzzleModel*, 2>{games.nodes(), games.dig()}) {
        QObject::connect(puzzle, &PuzzleModel::refused, &games, refusal);
        QObject::connect(puzzle, &PuzzleModel::cleared, &games, [play] { play(Sound::Departure); });
    }
    QObject::connect(games.nodes(), &NodesModel::moved, &games, [play] { play(Sound::Coupling); });
    QObject::connect(games.nodes(), &NodesModel::lampLit, &games, [play] { play(Sound::Spark); });

    QObject::connect(games.station(), &StationModel::entered, &games,
                     [play] { play(Sound::Coupling); });

    const DigShow* show = games.dig()->show();
    QObject::connect(show, &DigShow::unearthed, &games, [play] { play(Sound::Chime); });
    QObject::connect(show, &DigShow::crumbled, &games, [play] { play(Sound::Crumble); });
}
