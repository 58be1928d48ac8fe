find_package(fmt REQUIRED)

dockit_library(cockpit
  bindings.cpp bodies.cpp buttons.cpp captions.cpp cockpit.cpp dashboard.cpp display.cpp ending.cpp film.cpp fix.cpp
  help.cpp inspector.cpp landmarks.cpp layout.cpp lens.cpp orbit_camera.cpp outside_view.cpp readings.cpp scene.cpp
  session.cpp status.cpp still.cpp timeline.cpp timeline_bar.cpp window_view.cpp words.cpp)
target_link_libraries(dockit_cockpit PUBLIC dockit::draw dockit::flight PRIVATE dockit::story $<BUILD_INTERFACE:fmt::fmt-header-only>)
