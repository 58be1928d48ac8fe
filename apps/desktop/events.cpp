#include "events.hpp"

#include <array>

#include "dockit/format.hpp"

namespace dockit::desktop {
namespace {

using cockpit::Cockpit;

constexpr int mouse = -1;  // Fingers are numbered from 0.

cockpit::Gamepad read_gamepad(SDL_GameController* controller) {
    constexpr SDL_GameControllerButton trigger = SDL_CONTROLLER_BUTTON_INVALID;  // To SDL a trigger is an axis.
    constexpr int left_trigger = 6;
    constexpr std::array standard_layout = {SDL_CONTROLLER_BUTTON_A,
                                            SDL_CONTROLLER_BUTTON_B,
                                            SDL_CONTROLLER_BUTTON_X,
                                            SDL_CONTROLLER_BUTTON_Y,
                                            SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                            SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                            trigger,
                                            trigger,
                                            SDL_CONTROLLER_BUTTON_BACK,
                                            SDL_CONTROLLER_BUTTON_START,
                                            SDL_CONTROLLER_BUTTON_LEFTSTICK,
                                            SDL_CONTROLLER_BUTTON_RIGHTSTICK,
                                            SDL_CONTROLLER_BUTTON_DPAD_UP,
                                            SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                            SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                            SDL_CONTROLLER_BUTTON_DPAD_RIGHT};
    const auto axis = [&](int index) {
        return 1.0 * SDL_GameControllerGetAxis(controller, static_cast<SDL_GameControllerAxis>(index)) /
               SDL_JOYSTICK_AXIS_MAX;
    };

    cockpit::Gamepad gamepad{.axes = {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY),
                                      axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)}};
    for (int i = 0; const SDL_GameControllerButton button : standard_layout) {
        const bool down = button == trigger ? axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT + i - left_trigger) > 0.5
                                            : SDL_GameControllerGetButton(controller, button) != 0;
        if (down) gamepad.buttons |= 1U << i;
        ++i;
    }
    return gamepad;
}

void open_dropped_file(Cockpit& cockpit, char* path) {
    const std::unique_ptr<char, void (*)(void*)> owner(path, SDL_free);
    try {
        cockpit.open(ScenarioReader(Source::from_file(path)).only());
    } catch (const std::exception& error) {
        cockpit.notify(error.what());
    }
}

std::string_view without_keypad(std::string_view name) {
    constexpr std::string_view keypad = "Keypad ";
    return name.substr(name.starts_with(keypad) ? keypad.size() : 0);
}

/// Says whether the player wants to go on. Esc quits only when the cockpit has nothing to close.
bool forward_key(Cockpit& cockpit, Window& window, const SDL_KeyboardEvent& event) {
    const bool down = event.state == SDL_PRESSED;
    const bool pressed = down && event.repeat == 0;
    const SDL_Keysym& key = event.keysym;
    if (down && (key.mod & (KMOD_CTRL | KMOD_LALT | KMOD_GUI)) != 0) return true;
    if (key.sym == SDLK_ESCAPE) return !pressed || cockpit.key("escape", true);
    if (pressed && key.sym == SDLK_F11) window.toggle_full_screen();
    cockpit.key(without_keypad(SDL_GetKeyName(key.sym)), SDL_GetScancodeName(key.scancode), down);
    return true;
}

void forward(Cockpit& cockpit, Window& window, const SDL_Event& event) {
    const Window::Size size = window.size();
    const auto finger = [&] { return static_cast<int>(event.tfinger.fingerId & INT_MAX); };
    const auto touch = [&] {
        return canvas::Point(1.0 * event.tfinger.x * size.width, 1.0 * event.tfinger.y * size.height);
    };
    switch (event.type) {
        case SDL_MOUSEBUTTONDOWN:
            return cockpit.pointer_down(mouse, canvas::Point(event.button.x, event.button.y) * size.density);
        case SDL_MOUSEMOTION:
            return cockpit.pointer_move(mouse, canvas::Point(event.motion.x, event.motion.y) * size.density);
        case SDL_MOUSEBUTTONUP:
            return cockpit.pointer_up(mouse);
        case SDL_MOUSEWHEEL:
            return cockpit.scroll(event.wheel.y);
        case SDL_FINGERDOWN:
            return cockpit.pointer_down(finger(), touch());
        case SDL_FINGERMOTION:
            return cockpit.pointer_move(finger(), touch());
        case SDL_FINGERUP:
            return cockpit.pointer_up(finger());
        case SDL_CONTROLLERDEVICEADDED:
            SDL_GameControllerOpen(event.cdevice.which);
            return;
        case SDL_CONTROLLERDEVICEREMOVED:
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            return cockpit.gamepad({});
        case SDL_CONTROLLERAXISMOTION:
            return cockpit.gamepad(read_gamepad(SDL_GameControllerFromInstanceID(event.caxis.which)));
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            return cockpit.gamepad(read_gamepad(SDL_GameControllerFromInstanceID(event.cbutton.which)));
        case SDL_DROPFILE:
            return open_dropped_file(cockpit, event.drop.file);
        default:
            return;
    }
}

}  // namespace

bool forward_events(Cockpit& cockpit, Window& window) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        const bool is_key = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
        if (event.type == SDL_QUIT || (is_key && !forward_key(cockpit, window, event.key))) return false;
        forward(cockpit, window, event);
    }
    return true;
}

}  // namespace dockit::desktop
