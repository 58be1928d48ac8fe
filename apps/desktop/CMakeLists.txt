find_package(fmt REQUIRED)
find_package(SDL2 REQUIRED)
add_executable(dockit-window events.cpp main.cpp window.cpp)
dockit_settings(dockit-window)
# `dockit play` looks for it beside itself.
set_target_properties(dockit-window PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(dockit-window PRIVATE dockit::cockpit dockit::format dockit::paint fmt::fmt SDL2::SDL2)
install(TARGETS dockit-window)
add_dependencies(dockit_cli dockit-window)
