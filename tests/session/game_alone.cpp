// Links one game, named by GAME, and nothing of the others.
#include "session/game_info.h"

namespace GAME {
GameInfo info();
}

int main()
{
    return GAME::info().name.isEmpty() ? 1 : 0;
}
