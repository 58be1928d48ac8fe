dockit_test(scenario SOURCES starts_test.cpp LIBRARIES test_support)
