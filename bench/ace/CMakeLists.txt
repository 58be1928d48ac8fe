add_executable(ace_trials trials.cpp)
dockit_settings(ace_trials)
target_link_libraries(ace_trials PRIVATE float_host dockit::dockit)

# The tuner has its own build of the law, in which the table is a variable. That takes the place of the libraries'.
foreach(folder IN ITEMS autopilot ace_elite)
  get_target_property(sources dockit::${folder} SOURCES)
  list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/src/${folder}/)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  list(APPEND law_sources ${sources})
endforeach()
add_executable(ace_tune objective.cpp tune.cpp ${law_sources})
dockit_settings(ace_tune)
target_compile_definitions(ace_tune PRIVATE ACE_TUNABLE ACE_TUNING_FILE="${PROJECT_SOURCE_DIR}/src/autopilot/tuning.hpp")
target_link_libraries(ace_tune PRIVATE float_host dockit::dockit)

add_executable(ace_drift_trials drift_trials.cpp)
dockit_settings(ace_drift_trials)
target_link_libraries(ace_drift_trials PRIVATE drift_host)
