find_package(fmt REQUIRED)

# ace's objects are listed, since the linker would take from its archive only the functions that dockit itself calls.
add_library(dockit_c SHARED boundary.cpp flights.cpp from_c.cpp game.cpp names.cpp to_c.cpp tuning.cpp
                            $<TARGET_OBJECTS:dockit_ace>)
dockit_settings(dockit_c)
dockit_publish(c)
dockit_uses(dockit_c ${CMAKE_CURRENT_SOURCE_DIR} HEADERS dockit.h USES autopilot classic flight format scenario)
target_link_libraries(dockit_c PRIVATE fmt::fmt-header-only)
set_source_files_properties(names.cpp PROPERTIES COMPILE_DEFINITIONS DOCKIT_VERSION="${PROJECT_VERSION}")
set_target_properties(dockit_c PROPERTIES OUTPUT_NAME dockit VERSION ${PROJECT_VERSION}
                                          SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

if(APPLE)
  target_link_options(dockit_c PRIVATE LINKER:-exported_symbol,_dockit_* LINKER:-exported_symbol,_ace_*)
else()
  # What no C function reaches is dropped, and with it the need for Highway and zlib.
  target_link_options(dockit_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
                                       LINKER:--gc-sections LINKER:--as-needed)
endif()
