find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)

dockit_test(format
  SOURCES file_test.cpp float_port.cpp read_test.cpp real_game_test.cpp refusal_test.cpp round_trip_test.cpp
          tolerance_test.cpp verify_test.cpp
  LIBRARIES dockit::format nlohmann_json::nlohmann_json test_support ZLIB::ZLIB)
