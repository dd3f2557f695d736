#include "games/dig/door.h"
#include "games/maze/door.h"
#include "games/nodes/door.h"
#include "games/station/plan.h"
#include "games/yard/door.h"

#include <array>

std::span<const station::Door> station::doors()
{
    static constexpr std::array all{yard::door, maze::door, yard::dailyDoor, nodes::door,
                                    dig::door};
    return all;
}
