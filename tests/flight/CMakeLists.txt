dockit_test(flight SOURCES recorded_flights_test.cpp LIBRARIES test_support)
