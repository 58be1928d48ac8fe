find_package(nlohmann_json REQUIRED)
dockit_test(cockpit SOURCES coach_test.cpp controls_test.cpp layout_test.cpp outside_test.cpp picture_test.cpp
                            readings_test.cpp session_test.cpp timeline_test.cpp tour_test.cpp
            LIBRARIES dockit::cockpit dockit::format dockit::survey nlohmann_json::nlohmann_json)
