dockit_test(ace_pilot SOURCES keys_test.cpp starts_test.cpp traffic_test.cpp LIBRARIES dockit::flight)
