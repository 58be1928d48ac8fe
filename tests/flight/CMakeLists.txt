dockit_test(flight SOURCES flight_test.cpp recorded_flights_test.cpp LIBRARIES test_support)
