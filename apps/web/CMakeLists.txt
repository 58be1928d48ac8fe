# The page's WebAssembly module. This is a project of its own, which ./build configures with Emscripten.
cmake_minimum_required(VERSION 3.22)
project(dockit-web LANGUAGES C CXX)

# Lends the system's copy of a header-only library to Emscripten, and has find_package settle for it. The library's own
# CMake package would also bring in /usr/include, whose C library is the wrong one.
function(lend_headers package header)
  find_path(${package}_headers ${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/local/include /usr/include /opt/homebrew/include)
  cmake_path(GET header PARENT_PATH folder)
  set(lent ${CMAKE_BINARY_DIR}/lent/${package})
  file(WRITE ${lent}/${package}Config.cmake "")
  file(WRITE ${lent}/${package}ConfigVersion.cmake "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
  file(CREATE_LINK ${${package}_headers}/${folder} ${lent}/${folder} SYMBOLIC)
  set(${package}_DIR ${lent} CACHE PATH "" FORCE)
  foreach(target IN LISTS ARGN)
    add_library(${package}::${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${package}::${target} INTERFACE ${lent})
  endforeach()
endfunction()

lend_headers(fmt fmt/format.h fmt fmt-header-only)
lend_headers(nlohmann_json nlohmann/json.hpp nlohmann_json)
add_compile_definitions(FMT_HEADER_ONLY)
add_compile_options(-fwasm-exceptions)
set(DOCKIT_FORMAT ON)
set(DOCKIT_PICTURES ON)
add_subdirectory(../.. dockit EXCLUDE_FROM_ALL)

add_executable(dockit-wasm wasm/cockpit.cpp wasm/crash_map.cpp wasm/library.cpp)
set_target_properties(dockit-wasm PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
dockit_settings(dockit-wasm)
target_include_directories(dockit-wasm PRIVATE ../../src)
dockit_uses(dockit-wasm ${CMAKE_CURRENT_SOURCE_DIR}/wasm
            USES canvas classic cockpit flight format plots scenario survey text)
target_link_libraries(dockit-wasm PRIVATE fmt::fmt)
target_link_options(dockit-wasm PRIVATE -fwasm-exceptions --bind -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0
                    -sSINGLE_FILE -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH)
