# The extension module dockit._core. pip configures this, through scikit-build-core.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module OPTIONAL_COMPONENTS Development.SABIModule)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(dockit_python STABLE_ABI NOMINSIZE
                    arena.cpp episode.cpp flights.cpp learning.cpp module.cpp pictures.cpp surveys.cpp trace.cpp)
dockit_settings(dockit_python)
set_target_properties(dockit_python PROPERTIES OUTPUT_NAME _core)
target_link_libraries(dockit_python PRIVATE dockit::cockpit dockit::dockit dockit::format dockit::paint dockit::report
                                            dockit::story)
install(TARGETS dockit_python LIBRARY DESTINATION dockit COMPONENT python)
