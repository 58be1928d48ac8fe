find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)

add_executable(dockit_cli
  command.cpp
  compare.cpp
  completions.cpp
  fly.cpp
  games.cpp
  look_options.cpp
  main.cpp
  plot_file.cpp
  progress_bar.cpp
  play.cpp
  render.cpp
  scenarios.cpp
  selection.cpp
  survey.cpp
  survey_files.cpp
  values.cpp
  verify.cpp
  zone.cpp
)
dockit_settings(dockit_cli)
set_target_properties(dockit_cli PROPERTIES OUTPUT_NAME dockit RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_source_files_properties(command.cpp PROPERTIES COMPILE_DEFINITIONS DOCKIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(dockit_cli PRIVATE
  CLI11::CLI11
  TBB::tbb
  dockit::cockpit
  dockit::format
  dockit::paint
  dockit::report
  dockit::story
  dockit::survey
  fmt::fmt
)
install(TARGETS dockit_cli)
