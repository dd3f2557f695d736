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

    MazeGame* maze = games.maze();
    QObject::connect(maze->maze(), &MazeModel::refused, &games, refusal);
    QObject::connect(maze->editor(), &MazeEditor::refused, &games, refusal);
    QObject::connect(maze->maze(), &MazeModel::arrowPlaced, &games,
                     [play] { play(Sound::Coupling); });
    QObject::connect(maze->run(), &MazeRun::ended, &games,
                     [play](bool won) { play(won ? Sound::Departure : Sound::Refusal); });
}
