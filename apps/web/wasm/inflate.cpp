// The part of zlib that the library's reader calls. Emscripten would have to download zlib, so src/inflater.ts does the
// work with pako, which is zlib in JavaScript.
#include <emscripten/val.h>
#include <zlib.h>

using emscripten::typed_memory_view;
using emscripten::val;

struct internal_state {
    val inflater;
};

int inflateInit2_(z_stream* stream, int window_bits, const char* /*version*/, int /*stream_size*/) {
    stream->state = new internal_state{val::module_property("Inflater").new_(window_bits)};
    return Z_OK;
}

int inflate(z_stream* stream, int flush) {
    const val done = stream->state->inflater.call<val>("inflate", typed_memory_view(stream->avail_in, stream->next_in),
                                                       typed_memory_view(stream->avail_out, stream->next_out), flush);
    const auto read = done["read"].as<unsigned>();
    const auto written = done["written"].as<unsigned>();
    stream->next_in += read;
    stream->avail_in -= read;
    stream->next_out += written;
    stream->avail_out -= written;
    return done["status"].as<int>();
}

int inflateReset(z_stream* stream) { return stream->state->inflater.call<int>("reset"); }

int inflateEnd(z_stream* stream) {
    delete stream->state;
    stream->state = nullptr;
    return Z_OK;
}
