/// \file
/// Unpacking gzip. zlib's own file reader is no use here: it drops whatever follows the last member without a word.

#include <zlib.h>

#include <utility>

#include "classic/refusal.hpp"
#include "format/cursor.hpp"

namespace dockit {
namespace {

// Real scenarios shrink about 4 times, and one scenario repeated up to 520. Deflate's best, on a bomb, is 1,030.
constexpr std::uint64_t max_expansion = 600;
constexpr std::uint64_t expansion_tested_from = format::megabyte;

/// A pipe may give fewer bytes than the three that begin every gzipped file.
bool begins_as_gzip(std::string_view bytes) { return std::string_view("\x1F\x8B\x08").starts_with(bytes.substr(0, 3)); }

class Unpacker final : public Source {
public:
    explicit Unpacker(std::unique_ptr<Source> packed) : Source(packed->name()), packed_(std::move(packed)) {}
    Unpacker(const Unpacker&) = delete;
    Unpacker& operator=(const Unpacker&) = delete;
    ~Unpacker() override {
        if (is_gzip_) inflateEnd(&zlib_);
    }

    std::string_view read() override {
        if (packed_bytes_ == 0 && fill() && begins_as_gzip(input_)) {
            if (inflateInit2(&zlib_, MAX_WBITS + 16) != Z_OK) throw std::bad_alloc();
            is_gzip_ = true;
        }
        if (!is_gzip_) return fill() ? std::exchange(input_, {}) : std::string_view();

        std::size_t size = 0;
        while (size == 0 && (in_member_ || next_member())) size = inflate_some();
        unpacked_bytes_ += size;
        if (unpacked_bytes_ > expansion_tested_from &&
            unpacked_bytes_ > max_expansion * (packed_bytes_ - input_.size())) {
            refuse("", "the gzipped file is past the limit of ", max_expansion, " times its size");
        }
        return {run_.data(), size};
    }

private:
    /// Says whether there is any input left.
    bool fill() {
        if (input_.empty() && !ran_out_) {
            input_ = packed_->read();
            packed_bytes_ += input_.size();
            ran_out_ = input_.empty();
        }
        return !input_.empty();
    }

    /// Gzipped files may be joined end to end, and padded with zeros or blank space.
    bool next_member() {
        constexpr std::string_view padding("\0 \t\r\n", 5);
        while (fill() && padding.find(input_.front()) != std::string_view::npos) input_.remove_prefix(1);
        if (input_.empty()) return false;
        if (!begins_as_gzip(input_)) refuse("", "the gzipped data is followed by text that is not gzipped");
        inflateReset(&zlib_);
        return in_member_ = true;
    }

    std::size_t inflate_some() {
        fill();
        zlib_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input_.data()));
        zlib_.avail_in = input_.size();
        zlib_.next_out = reinterpret_cast<Bytef*>(run_.data());
        zlib_.avail_out = run_.size();
        const int status = inflate(&zlib_, Z_NO_FLUSH);
        if (status == Z_BUF_ERROR) refuse("", "the gzipped file is cut off");
        if (status != Z_OK && status != Z_STREAM_END) refuse("", "the gzipped file is damaged");
        in_member_ = status == Z_OK;
        input_.remove_prefix(input_.size() - zlib_.avail_in);
        return run_.size() - zlib_.avail_out;
    }

    std::unique_ptr<Source> packed_;
    std::string_view input_;
    z_stream zlib_{};
    bool is_gzip_ = false;
    bool in_member_ = false;
    bool ran_out_ = false;
    std::uint64_t packed_bytes_ = 0;
    std::uint64_t unpacked_bytes_ = 0;
    std::array<char, format::run_bytes> run_{};
};

}  // namespace

std::unique_ptr<Source> Source::unpacked(std::unique_ptr<Source> source) {
    return std::make_unique<Unpacker>(std::move(source));
}

}  // namespace dockit
