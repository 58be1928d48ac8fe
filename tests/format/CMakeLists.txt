find_package(ZLIB REQUIRED)

dockit_test(format
  SOURCES file_test.cpp read_test.cpp refusal_test.cpp round_trip_test.cpp verify_test.cpp
  LIBRARIES dockit::format test_support ZLIB::ZLIB)
