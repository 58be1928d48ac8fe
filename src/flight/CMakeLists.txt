dockit_folder(SOURCES corridor.cpp flight.cpp key_script.cpp phases.cpp verdict.cpp
              HEADERS flight.hpp
              USES ace_elite autopilot classic scenario)
dockit_tune_structs(dockit_flight)
