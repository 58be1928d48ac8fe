# The C library as the packages carry it. This is a project of its own, which ./dist configures once for each platform.
cmake_minimum_required(VERSION 3.22)
project(dockit-bindings LANGUAGES C CXX)

include(../cmake/lend_headers.cmake)
lend_headers(fmt HEADERS fmt TARGETS fmt-header-only)
lend_headers(nlohmann_json HEADERS nlohmann TARGETS nlohmann_json)
add_compile_definitions(FMT_HEADER_ONLY)
if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
endif()
set(DOCKIT_C ON)
set(DOCKIT_SIMD OFF)
set(DOCKIT_THREADS OFF)
add_subdirectory(.. dockit EXCLUDE_FROM_ALL)

if(EMSCRIPTEN)
  # The module stands alone, with none of Emscripten's JavaScript.
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_executable(library ${CMAKE_BINARY_DIR}/empty.cpp)
  set_target_properties(library PROPERTIES OUTPUT_NAME dockit SUFFIX .wasm)
  target_link_libraries(library PRIVATE dockit::c)
  target_link_options(library PRIVATE -fwasm-exceptions --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
                                      -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB)
else()
  add_custom_target(library ALL DEPENDS dockit_c)
  if(APPLE)
    # zig's linker cannot limit what is exported.
    set_property(TARGET dockit_c PROPERTY LINK_OPTIONS "")
  else()
    # A game engine may bring an older C++ runtime of its own.
    target_link_options(dockit_c PRIVATE -s -static-libstdc++ -static-libgcc)
  endif()
endif()
