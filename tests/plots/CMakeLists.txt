dockit_test(plots
  SOURCES axis_test.cpp flight_test.cpp map_test.cpp zone_test.cpp
  LIBRARIES dockit::plots)
