find_package(nlohmann_json REQUIRED)
dockit_test(cli
  SOURCES
    fly_test.cpp
    one_answer_test.cpp
    output_test.cpp
    subcommands_test.cpp
    survey_test.cpp
    workshop_test.cpp
  LIBRARIES dockit::format dockit::survey nlohmann_json::nlohmann_json)
add_dependencies(cli_test dockit_cli)
target_compile_definitions(cli_test PRIVATE DOCKIT_FOLDER="$<TARGET_FILE_DIR:dockit_cli>"
                                            DOCKIT_CLI_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
