dockit_folder(SOURCES draw_list.cpp glyphs.cpp lettering.cpp)

# A browser paints a draw list itself.
if(NOT EMSCRIPTEN)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(cairo REQUIRED IMPORTED_TARGET GLOBAL cairo>=1.16)
  find_package(GIF 5 REQUIRED)
  target_sources(dockit_canvas PRIVATE gif.cpp paint.cpp shades.cpp)
  target_link_libraries(dockit_canvas PRIVATE PkgConfig::cairo GIF::GIF)
endif()
