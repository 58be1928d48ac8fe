# The page's WebAssembly module. This is a project of its own, which ./build configures with Emscripten.
cmake_minimum_required(VERSION 3.22)
project(dockit-web LANGUAGES C CXX)

include(../../cmake/lend_headers.cmake)
lend_headers(fmt HEADERS fmt TARGETS fmt fmt-header-only)
lend_headers(hwy HEADERS hwy TARGETS hwy)
target_compile_options(hwy::hwy INTERFACE -msimd128)
target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)
lend_headers(nlohmann_json HEADERS nlohmann TARGETS nlohmann_json)
lend_headers(ZLIB HEADERS zlib.h zconf.h TARGETS ZLIB)  # wasm/inflate.cpp has the functions.
add_compile_definitions(FMT_HEADER_ONLY)
# ace is compiled without exceptions, and Emscripten 4 would then pick a longjmp that clashes with these.
add_compile_options(-fwasm-exceptions -sSUPPORT_LONGJMP=0)
set(DOCKIT_FORMAT ON)
set(DOCKIT_PICTURES ON)
set(DOCKIT_SIMD ON)
add_subdirectory(../.. dockit EXCLUDE_FROM_ALL)

add_executable(dockit-wasm wasm/cockpit.cpp wasm/crash_map.cpp wasm/inflate.cpp wasm/library.cpp wasm/setups.cpp)
set_target_properties(dockit-wasm PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
dockit_settings(dockit-wasm)
target_include_directories(dockit-wasm PRIVATE ../../src)
dockit_uses(dockit-wasm ${CMAKE_CURRENT_SOURCE_DIR}/wasm
            USES canvas classic cockpit flight format plots scenario survey text)
target_link_libraries(dockit-wasm PRIVATE fmt::fmt ZLIB::ZLIB)
# Left alone, the stack is 5 MB in Emscripten 3.1.6 and 64 kB in 4, where a flight's timelines overflow it unnoticed.
target_link_options(dockit-wasm PRIVATE -fwasm-exceptions --bind -sMODULARIZE -sSINGLE_FILE -sENVIRONMENT=web,worker
                    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=5MB)
