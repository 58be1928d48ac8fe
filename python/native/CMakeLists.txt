# The extension module dockit._core. pip configures this, through scikit-build-core.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module OPTIONAL_COMPONENTS Development.SABIModule)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(dockit_python STABLE_ABI NOMINSIZE
                    arena.cpp checks.cpp environment.cpp episode.cpp flights.cpp learning.cpp module.cpp options.cpp
                    pictures.cpp policies.cpp recordings.cpp surveys.cpp trace.cpp workshop.cpp)
dockit_settings(dockit_python)
dockit_tune_structs(dockit_python)
set_target_properties(dockit_python PROPERTIES OUTPUT_NAME _core UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
dockit_uses(dockit_python ${CMAKE_CURRENT_SOURCE_DIR}
            USES ace_elite canvas classic cockpit fleet flight format plots scenario survey text)
# A survey's results name the commands that replay its failures.
target_sources(dockit_python PRIVATE ${PROJECT_SOURCE_DIR}/apps/cli/replay.cpp)
target_include_directories(dockit_python PRIVATE ${PROJECT_SOURCE_DIR}/apps/cli)
find_package(fmt REQUIRED)
target_link_libraries(dockit_python PRIVATE fmt::fmt-header-only)
install(TARGETS dockit_python LIBRARY DESTINATION dockit COMPONENT python)

nanobind_add_stub(dockit_python_stub MODULE _core OUTPUT _core.pyi INCLUDE_PRIVATE
                  PATTERN_FILE ${CMAKE_CURRENT_SOURCE_DIR}/stub_patterns.txt
                  PYTHON_PATH $<TARGET_FILE_DIR:dockit_python> DEPENDS dockit_python)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_core.pyi DESTINATION dockit COMPONENT python)
