find_package(fmt REQUIRED)

dockit_folder(SOURCES bindings.cpp bodies.cpp buttons.cpp captions.cpp coach.cpp cockpit.cpp dashboard.cpp display.cpp ending.cpp
                      help.cpp inspector.cpp landmarks.cpp layout.cpp lens.cpp orbit_camera.cpp
                      outside_view.cpp pictures.cpp readings.cpp session.cpp status.cpp timeline.cpp
                      timeline_bar.cpp tour.cpp window_view.cpp
              USES canvas classic flight scenario scene text)
target_link_libraries(dockit_cockpit PRIVATE fmt::fmt)
dockit_compile_quickly(dockit_cockpit 1)
