add_executable(make_dumps make_dumps.cpp)
dockit_settings(make_dumps)
target_include_directories(make_dumps PRIVATE ..)
target_link_libraries(make_dumps PRIVATE dockit::scenario)

file(GLOB pages ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  list(FILTER pages EXCLUDE REGEX "/(articles|workshop)\\.md$")  # Their searches and films would take minutes.
endif()
add_test(NAME docs COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/run.py ${PROJECT_BINARY_DIR} ${pages})
