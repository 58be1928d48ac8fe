/// \file
/// A window that shows draw lists.
#pragma once

#include <SDL.h>

#include <memory>
#include <string>

#include "canvas/draw_list.hpp"

namespace dockit::desktop {

/// It starts SDL, so there is one at most. Its functions throw std::runtime_error if SDL fails.
class Window {
public:
    struct Size {
        int width = 0;  ///< In pixels.
        int height = 0;
        double density = 1;  ///< Pixels in each of the units that SDL's events use.
    };

    Window(int width, int height);

    [[nodiscard]] Size size() const;
    /// The list must have the window's size.
    void paint(const canvas::DrawList& list);
    /// Shows what was last painted.
    void present();
    void set_title(const std::string& title);
    void toggle_full_screen();

private:
    template <class T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library() { SDL_Quit(); }
    };

    Library library_;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    Owned<SDL_Texture> texture_{nullptr, SDL_DestroyTexture};
    Size texture_size_;
};

}  // namespace dockit::desktop
