/// \file
/// Compiles the file named by HWY_TARGET_INCLUDE once for each of Highway's instruction sets, and lists a function's
/// versions. It has no include guard, since that file includes it again each time.

#include <array>
#include <bit>
#include <cstring>
#include <string_view>
#include <utility>
#include <vector>

// Only the targets listed below. Lanes are members of structs, which rules out vectors whose size is set at run time.
#define HWY_DISABLED_TARGETS \
    (~(HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_SSSE3 | HWY_NEON | HWY_WASM | HWY_EMU128 | HWY_SCALAR))
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#ifndef DOCKIT_TARGET_HAS_LANES
/// Highway's emulated targets are left out: lanes/one.hpp does their job.
#define DOCKIT_TARGET_HAS_LANES (HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128)

/// The name of each target that this machine runs, best first, with its version of the function. There must also be a
/// dockit::one::function. Highway's own dispatch picks one target for the whole program; here each caller chooses.
#define DOCKIT_ON_EACH_TARGET(function)                                                                   \
    dockit::supported_targets<decltype(&dockit::one::function)>({{HWY_AVX3, HWY_CHOOSE_AVX3(function)},   \
                                                                 {HWY_AVX2, HWY_CHOOSE_AVX2(function)},   \
                                                                 {HWY_SSE4, HWY_CHOOSE_SSE4(function)},   \
                                                                 {HWY_SSSE3, HWY_CHOOSE_SSSE3(function)}, \
                                                                 {HWY_NEON, HWY_CHOOSE_NEON(function)},   \
                                                                 {HWY_WASM, HWY_CHOOSE_WASM(function)}})

namespace dockit {

template <class Function>
auto supported_targets(std::initializer_list<std::pair<std::int64_t, Function>> compiled) {
    std::vector<std::pair<std::string_view, Function>> supported;
    for (const auto& [target, function] : compiled) {
        if (function != nullptr && (HWY_SUPPORTED_TARGETS & target) != 0)
            supported.emplace_back(hwy::TargetName(target), function);
    }
    return supported;
}

}  // namespace dockit
#endif
