dockit_test(cli
  SOURCES
    fly_test.cpp
    output_test.cpp
    subcommands_test.cpp
  LIBRARIES dockit::format dockit::survey)
add_dependencies(cli_test dockit_cli)
target_compile_definitions(cli_test PRIVATE DOCKIT_FOLDER="$<TARGET_FILE_DIR:dockit_cli>")
