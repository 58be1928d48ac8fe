/// \file
/// A property that the fuzzer tries to break.
#pragma once

#include <cstdio>
#include <cstdlib>

inline void expect(bool holds, const char* property) {
    if (holds) return;
    std::fprintf(stderr, "Broken: %s\n", property);
    std::abort();
}
