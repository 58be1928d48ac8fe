find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)

add_executable(dockit_cli
  command.cpp
  compare.cpp
  completions.cpp
  fly.cpp
  games.cpp
  import.cpp
  look_options.cpp
  main.cpp
  outputs.cpp
  progress_bar.cpp
  play.cpp
  render.cpp
  replay.cpp
  scenarios.cpp
  selection.cpp
  survey.cpp
  survey_speed.cpp
  tune.cpp
  values.cpp
  verify.cpp
  zone.cpp
)
dockit_settings(dockit_cli)
dockit_uses(dockit_cli ${CMAKE_CURRENT_SOURCE_DIR}
            USES canvas classic cockpit fleet flight format plots scenario survey text)
set_target_properties(dockit_cli PROPERTIES OUTPUT_NAME dockit RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                            UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(command.cpp PROPERTIES COMPILE_DEFINITIONS DOCKIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(dockit_cli PRIVATE CLI11::CLI11 TBB::tbb fmt::fmt)
dockit_compile_quickly(dockit_cli g)
install(TARGETS dockit_cli)
