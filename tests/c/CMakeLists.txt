dockit_test(c SOURCES flights_test.cpp game_test.cpp LIBRARIES dockit::c dockit::format test_support)
