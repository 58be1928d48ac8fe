dockit_test(ace_elite SOURCES keys_test.cpp starts_test.cpp traffic_test.cpp LIBRARIES dockit::dockit)
