#include "canvas/gif.hpp"

#include <gif_lib.h>
#include <gtest/gtest.h>

#include "canvas/paint.hpp"

namespace dockit::canvas {
namespace {

using canvas::DrawList;

constexpr int width = 96;
constexpr int height = 64;

struct Frame {
    std::vector<std::uint8_t> screen;
    int centiseconds;
};

int read_bytes(GifFileType* file, GifByteType* bytes, int size) {
    auto& rest = *static_cast<std::string_view*>(file->UserData);
    const std::size_t copied = rest.copy(reinterpret_cast<char*>(bytes), size);
    rest.remove_prefix(copied);
    return static_cast<int>(copied);
}

/// What a viewer shows after each frame.
std::vector<Frame> played(std::string_view bytes) {
    GifFileType* file = DGifOpen(&bytes, read_bytes, nullptr);
    EXPECT_EQ(DGifSlurp(file), GIF_OK);
    std::vector<Frame> frames;
    std::vector<std::uint8_t> screen(3 * width * height);
    for (int index = 0; index < file->ImageCount; ++index) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(file, index, &control);
        const GifImageDesc& patch = file->SavedImages[index].ImageDesc;
        for (int i = 0; i < patch.Width * patch.Height; ++i) {
            const int shade = file->SavedImages[index].RasterBits[i];
            if (shade == control.TransparentColor) continue;
            const auto [red, green, blue] = patch.ColorMap->Colors[shade];
            const int at = 3 * ((patch.Top + i / patch.Width) * width + patch.Left + i % patch.Width);
            std::ranges::copy(std::array{red, green, blue}, &screen[at]);
        }
        frames.push_back({screen, control.DelayTime});
    }
    DGifCloseFile(file, nullptr);
    return frames;
}

/// A moving ring, on a background whose colour changes so often that the palette fills.
DrawList scene(int frame) {
    DrawList list(width, height, canvas::rgb(frame / 2 * 0x000701));
    list.circle({20 + frame % 50 * 1.1, 30}, 15, {canvas::rgb(0xffe080), 1.5});
    return list;
}

TEST(Gif, PlaysBackEveryFrameClosely) {
    constexpr int count = 600;
    const auto frames = played(gif([](const AddFrame& add) {
        for (int frame = 0; frame < count; ++frame) add(scene(frame), 2 + frame % 5);
    }));
    ASSERT_EQ(frames.size(), count);
    for (int frame = 0; frame < count; ++frame) {
        const auto wanted = rgb(scene(frame));
        int worst = 0;
        for (std::size_t i = 0; i < wanted.size(); ++i)
            worst = std::max(worst, std::abs(wanted[i] - frames[frame].screen[i]));
        ASSERT_LE(worst, 48) << frame;
        ASSERT_EQ(frames[frame].screen[2], wanted[2]) << frame;
        ASSERT_EQ(frames[frame].centiseconds, 2 + frame % 5);
    }
}

std::string gif_of(const std::vector<DrawList>& frames) {
    return gif([&](const AddFrame& add) {
        for (const DrawList& frame : frames) add(frame, 4);
    });
}

TEST(Gif, AFrameThatChangesNothingIsTiny) {
    const std::string longer = gif_of({scene(0), scene(0)});
    EXPECT_LT(longer.size(), gif_of({scene(0)}).size() + 100);
    EXPECT_EQ(played(longer).at(1).screen, played(longer).at(0).screen);
}

TEST(Gif, RefusesAFrameOfAnotherSize) { EXPECT_THROW(gif_of({scene(0), DrawList(10, 10, {})}), std::invalid_argument); }

}  // namespace
}  // namespace dockit::canvas
