dockit_folder(SOURCES controls.cpp pilot.cpp search.cpp HEADERS ace_pilot.hpp USES autopilot classic)
dockit_tune_ticks(dockit_ace_elite)
