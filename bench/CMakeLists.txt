find_package(benchmark REQUIRED)

file(GLOB benchmarks *_bench.cpp)
add_executable(dockit_bench main.cpp ${benchmarks})
dockit_settings(dockit_bench)
target_link_libraries(dockit_bench PRIVATE dockit::survey dockit::cockpit dockit::paint dockit::c benchmark::benchmark)
