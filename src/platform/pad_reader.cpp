#include "platform/pad_reader.h"

#ifdef YARD_HAS_SDL

#include <QLibrary>

#define SDL_MAIN_HANDLED
#include <SDL.h>

// The library is looked for when the game runs, so the game also runs without it.
struct PadReader::Sdl {
    QLibrary library{QStringLiteral(YARD_SDL_NAME), YARD_SDL_VERSION};
    bool isWhole = true;

    template <typename Function>
    Function find(const char* name)
    {
        const auto function = reinterpret_cast<Function>(library.resolve(name));
        isWhole = isWhole && function != nullptr;
        return function;
    }

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument names a member.
#define YARD_SDL(name) decltype(&SDL_##name) name = find<decltype(&SDL_##name)>("SDL_" #name)
    YARD_SDL(SetHint);
    YARD_SDL(InitSubSystem);
    YARD_SDL(QuitSubSystem);
    YARD_SDL(PollEvent);
    YARD_SDL(GameControllerOpen);
    YARD_SDL(GameControllerClose);
    YARD_SDL(GameControllerGetAttached);
    YARD_SDL(GameControllerGetType);
    YARD_SDL(GameControllerGetButton);
    YARD_SDL(GameControllerGetAxis);
#undef YARD_SDL

    QList<SDL_GameController*> pads;

    unsigned buttonsOf(SDL_GameController* pad, unsigned before) const
    {
        const auto is = [&](SDL_GameControllerButton button) {
            return GameControllerGetButton(pad, button) != 0;
        };
        // A stick lets go later than it takes hold, or a trembling thumb would press twice.
        const auto leans = [&](SDL_GameControllerAxis axis, int sign, Button button) {
            return sign * GameControllerGetAxis(pad, axis) >
                   ((before >> button & 1U) != 0 ? 12'000 : 20'000);
        };
        const std::array<bool, Count> down{
            is(SDL_CONTROLLER_BUTTON_DPAD_LEFT) || leans(SDL_CONTROLLER_AXIS_LEFTX, -1, Left),
            is(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) || leans(SDL_CONTROLLER_AXIS_LEFTX, 1, Right),
            is(SDL_CONTROLLER_BUTTON_DPAD_UP) || leans(SDL_CONTROLLER_AXIS_LEFTY, -1, Up),
            is(SDL_CONTROLLER_BUTTON_DPAD_DOWN) || leans(SDL_CONTROLLER_AXIS_LEFTY, 1, Down),
            is(SDL_CONTROLLER_BUTTON_A),
            is(SDL_CONTROLLER_BUTTON_B),
            is(SDL_CONTROLLER_BUTTON_X),
            is(SDL_CONTROLLER_BUTTON_Y),
            is(SDL_CONTROLLER_BUTTON_LEFTSHOULDER),
            is(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER),
            leans(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, LeftTrigger),
            leans(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, RightTrigger),
            is(SDL_CONTROLLER_BUTTON_BACK),
            is(SDL_CONTROLLER_BUTTON_START),
            is(SDL_CONTROLLER_BUTTON_LEFTSTICK)};
        unsigned buttons = 0;
        for (std::size_t i = 0; i < down.size(); ++i) {
            buttons |= down.at(i) ? 1U << i : 0;
        }
        return buttons;
    }
};

PadReader::~PadReader()
{
    if (m_sdl) {
        m_sdl->QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

void PadReader::start()
{
    if (auto sdl = std::make_unique<Sdl>(); sdl->isWhole) {
        // Or SDL would keep Ctrl+C for itself.
        sdl->SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        if (sdl->InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {
            m_sdl = std::move(sdl);
            connect(&m_clock, &QTimer::timeout, this, &PadReader::poll);
            poll();
        }
    }
}

void PadReader::poll()
{
    QList<SDL_GameController*>& pads = m_sdl->pads;
    const QList<SDL_GameController*> before = pads;
    for (SDL_Event event; m_sdl->PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            pads.append(m_sdl->GameControllerOpen(event.cdevice.which));
        }
    }
    unsigned buttons = 0;
    for (SDL_GameController* pad : QList(pads)) {
        if (m_sdl->GameControllerGetAttached(pad) == SDL_TRUE) {
            buttons |= m_sdl->buttonsOf(pad, m_buttons);
        } else {
            m_sdl->GameControllerClose(pad);
            pads.removeOne(pad);
        }
    }
    if (buttons != std::exchange(m_buttons, buttons)) {
        emit pressed(buttons);
    }
    if (pads != before) {
        const SDL_GameControllerType type = pads.isEmpty()
                                                ? SDL_CONTROLLER_TYPE_UNKNOWN
                                                : m_sdl->GameControllerGetType(pads.last());
        emit found(static_cast<int>(pads.size()), type == SDL_CONTROLLER_TYPE_PS3 ||
                                                      type == SDL_CONTROLLER_TYPE_PS4 ||
                                                      type == SDL_CONTROLLER_TYPE_PS5);
    }
    // With no pad, it only looks out for one.
    m_clock.start(pads.isEmpty() ? 1000 : 10);
}

#else

struct PadReader::Sdl {};

PadReader::~PadReader() = default;

void PadReader::start() {}

#endif

PadReader::PadReader() = default;
