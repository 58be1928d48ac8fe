dockit_folder(SOURCES controls.cpp law.cpp pilot.cpp rehearsal.cpp search.cpp HEADERS ace_pilot.hpp USES autopilot classic)
dockit_tune_structs(dockit_ace_elite)
