find_package(fmt REQUIRED)

set(kind SHARED)
if(EMSCRIPTEN)
  set(kind STATIC)
endif()
# ace's objects are listed, since the linker would take from its archive only the functions that dockit itself calls.
add_library(dockit_c ${kind} boundary.cpp flights.cpp from_c.cpp game.cpp names.cpp to_c.cpp tuning.cpp
                             $<TARGET_OBJECTS:dockit_ace>)
dockit_settings(dockit_c)
dockit_publish(c)
dockit_uses(dockit_c ${CMAKE_CURRENT_SOURCE_DIR} HEADERS dockit.h USES autopilot classic flight format scenario)
target_link_libraries(dockit_c PRIVATE fmt::fmt-header-only)
target_compile_definitions(dockit_c PRIVATE DOCKIT_VERSION="${PROJECT_VERSION}")
set_target_properties(dockit_c PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 OUTPUT_NAME dockit
                                          VERSION ${PROJECT_VERSION}
                                          SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

# The library exports the functions that the two headers declare. Two of the linkers need them listed by name.
set(headers ${PROJECT_SOURCE_DIR}/include/dockit/ace.h ${PROJECT_SOURCE_DIR}/include/dockit/dockit.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(functions "")
foreach(header IN LISTS headers)
  file(STRINGS ${header} declarations REGEX "^[a-z][a-z0-9_ *]* (ace|dockit)_[a-z0-9_]+\\(")
  string(REGEX MATCHALL "[a-z0-9_]+\\(" names "${declarations}")
  string(REPLACE "(" "" names "${names}")
  list(APPEND functions ${names})
endforeach()

if(WIN32)
  list(JOIN functions "\n" lines)
  file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n${lines}\n")
  target_sources(dockit_c PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/exports.def)
  # It is dockit.dll with every compiler, and needs none of MinGW's own DLLs beside it.
  set_target_properties(dockit_c PROPERTIES PREFIX "")
  target_link_options(dockit_c PRIVATE $<$<BOOL:${MINGW}>:-static>)
elseif(EMSCRIPTEN)
  list(JOIN functions ",_" names)
  target_link_options(dockit_c INTERFACE -sEXPORTED_FUNCTIONS=_malloc,_free,_${names})
elseif(APPLE)
  target_link_options(dockit_c PRIVATE LINKER:-exported_symbol,_dockit_* LINKER:-exported_symbol,_ace_*)
else()
  # What no C function reaches is dropped, and with it the need for Highway and zlib.
  target_link_options(dockit_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
                                       LINKER:--gc-sections LINKER:--as-needed)
endif()
