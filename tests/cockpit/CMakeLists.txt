dockit_test(cockpit SOURCES controls_test.cpp picture_test.cpp readings_test.cpp session_test.cpp timeline_test.cpp
            LIBRARIES dockit::cockpit dockit::format dockit::survey)
