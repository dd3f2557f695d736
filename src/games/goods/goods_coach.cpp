#include "games/goods/goods_coach.h"

#include "games/goods/goods_rails.h"
#include "games/goods/rules/signs.h"

GoodsCoach::Advice GoodsCoach::firstMoves(const goods::Position& position)
{
    const goods::Puzzle& puzzle = *position.puzzle;
    const std::span<const goods::Move> solution = puzzle.solution.moves;
    const int count = position.state.count;
    const bool isOnLine =
        count < std::min(2, puzzle.par()) &&
        *goods::moveAll(puzzle.job.yard, puzzle.job.start, solution.first(count)) == position.state;
    return {tr("Tap a wagon to fetch it, and a bay to leave it. Track 1 wants A B C"),
            isOnLine ? Marking::of(position, solution.subspan(count, 1)) : Marking()};
}

bool GoodsCoach::hasYetToUncouple(const BranchLine& line)
{
    // The first job is the one that has no need of it.
    return line.countOf(1, false) == (line.starsOf(0) > 0 ? 1 : 0);
}

GoodsCoach::Advice GoodsCoach::uncoupling(const goods::Position& position, goods::Move next)
{
    const std::string_view held = position.state.held;
    if (next.taken >= 0 || -next.taken == std::ssize(held)) {
        return {};
    }
    const int kept = goods::placesOf(held.substr(-next.taken));
    const QString base = QChar::fromLatin1(GoodsRails::laneOf(position.state.end).name);
    return {tr("You can uncouple. Tap a wagon behind the engine to part the train there"),
            {.wagons = GoodsRails::bitsOf(position.numbers.held.substr(0, -next.taken)),
             .tapLane = base,
             .tapBay = kept}};
}

GoodsCoach::Advice GoodsCoach::newSign(const goods::Position& position, const BranchLine& line)
{
    using Kind = goods::Sign::Kind;
    std::vector<goods::Sign> signs = goods::signsIn(position.puzzle->job);
    std::erase_if(signs, [&](const goods::Sign& each) { return line.hasMet(each.kind); });
    if (signs.empty()) {
        return {};
    }
    // Each has its turn for two moves, and the last one's words then stay.
    const int turn = position.state.count / 2;
    const auto [kind, track, firstBay, bays] = signs[std::min<std::size_t>(turn, signs.size() - 1)];
    // Only a lone engine can run round.
    if (kind == Kind::RunRound && !position.state.held.empty()) {
        return {};
    }
    const bool isAWagon = kind == Kind::Spare || kind == Kind::Long || kind == Kind::Tanker;
    const bool isMarked = isAWagon ? position.state.count == 0 : turn < std::ssize(signs);
    const QString lane =
        QChar::fromLatin1((track > 0 ? GoodsRails::laneOf(track) : railway::clearLine).name);
    const QStringList prompts{
        tr("X is a spare. It may end up anywhere else, even on the engine"),
        tr("Each track wants its own wagons. Two of one letter may change places"),
        tr("A long wagon takes two bays, in the headshunt too"),
        tr("A tanker needs another wagon between it and the engine"),
        tr("The engine stays out of the shed. Reach in with a wagon"),
        tr("Tap the arrows to run round to the other end"),
        tr("Only a loop takes wagons from one end to the other"),
        tr("Wagons on one dark label may stand in any sequence"),
        tr("A bay with a red ring must end up free. You may use it until then")};
    return {prompts[static_cast<int>(kind)],
            isMarked ? Marking{0, lane, firstBay, bays} : Marking()};
}
