#include "window.hpp"

#include <algorithm>
#include <stdexcept>
#include <string_view>

#include "canvas/paint.hpp"

namespace dockit::desktop {
namespace {

constexpr int least_side = 320;

void check(bool succeeded) {
    if (!succeeded) throw std::runtime_error(std::string("cannot show a window: ") + SDL_GetError());
}

template <class T>
T* checked(T* made) {
    check(made != nullptr);
    return made;
}

}  // namespace

Window::Library::Library() {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    check(SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) == 0);
    // With no display SDL settles for a window that nobody can see.
    if (SDL_GetCurrentVideoDriver() == std::string_view("offscreen") && SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
        throw std::runtime_error("cannot show a window: there is no display. `dockit render` needs none");
    }
    SDL_StopTextInput();
}

Window::Window(int width, int height)
    : window_(checked(SDL_CreateWindow("dockit", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)),
              SDL_DestroyWindow),
      renderer_(checked(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC)), SDL_DestroyRenderer) {
    SDL_SetWindowMinimumSize(window_.get(), least_side, least_side);
}

Window::Size Window::size() const {
    Size size;
    check(SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height) == 0);
    int units = 0;
    SDL_GetWindowSize(window_.get(), &units, nullptr);
    size.density = 1.0 * size.width / std::max(units, 1);
    return size;
}

void Window::paint(const canvas::DrawList& list) {
    if (list.width() != texture_size_.width || list.height() != texture_size_.height) {
        texture_size_ = {list.width(), list.height()};
        texture_.reset(checked(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                                 list.width(), list.height())));
    }
    void* pixels = nullptr;
    int stride = 0;
    check(SDL_LockTexture(texture_.get(), nullptr, &pixels, &stride) == 0);
    canvas::into(list, pixels, stride);
    SDL_UnlockTexture(texture_.get());
}

void Window::present() {
    check(SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr) == 0);
    SDL_RenderPresent(renderer_.get());
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::toggle_full_screen() {
    const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace dockit::desktop
