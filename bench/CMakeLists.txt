find_package(benchmark REQUIRED)


add_executable(dockit_bench main.cpp ace_bench.cpp ace_drift_bench.cpp c_bench.cpp cockpit_bench.cpp survey_bench.cpp)
dockit_settings(dockit_bench)
target_link_libraries(dockit_bench PRIVATE dockit::survey dockit::cockpit dockit::c drift_host benchmark::benchmark)
add_subdirectory(ace)
