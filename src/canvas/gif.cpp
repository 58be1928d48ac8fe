#include "canvas/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <stdexcept>
#include <vector>

#include "canvas/paint.hpp"
#include "canvas/shades.hpp"

namespace dockit::canvas {
namespace {

constexpr std::uint32_t colour_bits = 0xffffff;
constexpr std::uint32_t nothing_shown = ~colour_bits;

/// A block of pixels. Its right and bottom are excluded.
struct Patch {
    int left, top, right, bottom;
};

[[noreturn]] void fail(int error) {
    const char* reason = GifErrorString(error);
    throw std::runtime_error(std::string("cannot make the GIF: ") + (reason != nullptr ? reason : "unknown error"));
}

int append(GifFileType* file, const GifByteType* bytes, int size) {
    static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), size);
    return size;
}

struct Closer {
    void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
};

struct Encoder {
    int width;
    int height;
    std::string bytes;
    std::unique_ptr<GifFileType, Closer> file;
    Shades shades;
    std::vector<std::uint32_t> wanted;  ///< The new frame's colours.
    std::vector<std::uint32_t> shown;   ///< What the frames so far leave on the screen.
    std::vector<GifPixelType> indices;  ///< The new frame's shades.

    Encoder(int columns, int rows)
        : width(columns),
          height(rows),
          wanted(static_cast<std::size_t>(columns) * rows),
          shown(wanted.size(), nothing_shown),
          indices(wanted.size()) {
        int error = 0;
        file.reset(EGifOpen(&bytes, append, &error));
        if (!file) fail(error);
        EGifSetGifVersion(file.get(), true);
        check(EGifPutScreenDesc(file.get(), width, height, 8, 0, nullptr));
        put_endless_loop();
    }

    void check(int status) const {
        if (status != GIF_OK) fail(file->Error);
    }

    void put_endless_loop() const {
        constexpr std::string_view application = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> repeat_for_ever{1, 0, 0};
        check(EGifPutExtensionLeader(file.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(file.get(), application.size(), application.data()));
        check(EGifPutExtensionBlock(file.get(), repeat_for_ever.size(), repeat_for_ever.data()));
        check(EGifPutExtensionTrailer(file.get()));
    }

    void paint(const canvas::DrawList& frame) {
        into(frame, wanted.data(), width * static_cast<int>(sizeof(std::uint32_t)));
        for (auto& pixel : wanted) pixel &= colour_bits;
        shades.learn(wanted);
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            indices[i] = i > 0 && wanted[i] == wanted[i - 1] ? indices[i - 1] : shades.index_of(wanted[i]);
        }
    }

    [[nodiscard]] bool changes(int pixel) const { return shades.colours()[indices[pixel]] != shown[pixel]; }
    [[nodiscard]] GifPixelType transparent() const { return shades.colours().size(); }

    /// At least one pixel, since a frame cannot be empty.
    [[nodiscard]] Patch changed_patch() const {
        Patch patch{width, height, 0, 0};
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                if (!changes(y * width + x)) continue;
                patch = {std::min(patch.left, x), std::min(patch.top, y), std::max(patch.right, x + 1), y + 1};
            }
        }
        return patch.bottom > 0 ? patch : Patch{0, 0, 1, 1};
    }

    void put_timing(int centiseconds) const {
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds, transparent()};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(file.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    }

    void put_description(Patch patch) const {
        std::array<GifColorType, Shades::capacity + 1> table{};
        std::transform(shades.colours().begin(), shades.colours().end(), table.begin(), [](std::uint32_t word) {
            const auto colour = canvas::rgb(word);
            return GifColorType{colour.red, colour.green, colour.blue};
        });
        const int bits = GifBitSize(transparent() + 1);
        const ColorMapObject map{1 << bits, bits, false, table.data()};
        check(EGifPutImageDesc(file.get(), patch.left, patch.top, patch.right - patch.left, patch.bottom - patch.top,
                               false, &map));
    }

    void put_pixels(Patch patch) {
        std::vector<GifPixelType> row(patch.right - patch.left);
        GifPixelType run = transparent();
        for (int y = patch.top; y < patch.bottom; ++y) {
            for (int x = patch.left; x < patch.right; ++x) {
                const int pixel = y * width + x;
                // An unchanged pixel may be either itself or transparent. Long runs compress best.
                run = changes(pixel) || indices[pixel] == run ? indices[pixel] : transparent();
                row[x - patch.left] = run;
                shown[pixel] = shades.colours()[indices[pixel]];
            }
            check(EGifPutLine(file.get(), row.data(), static_cast<int>(row.size())));
        }
    }

    void add(const DrawList& frame, int centiseconds) {
        if (frame.width() != width || frame.height() != height)
            throw std::invalid_argument("a frame must be as large as its animation");
        paint(frame);
        const Patch patch = changed_patch();
        put_timing(centiseconds);
        put_description(patch);
        put_pixels(patch);
    }
};

}  // namespace

std::string gif(const std::function<void(const AddFrame&)>& film) {
    std::optional<Encoder> encoder;
    film([&](const DrawList& frame, int centiseconds) {
        if (!encoder) encoder.emplace(frame.width(), frame.height());
        encoder->add(frame, centiseconds);
    });
    if (!encoder) return {};
    encoder->file.reset();
    return std::move(encoder->bytes);
}

}  // namespace dockit::canvas
