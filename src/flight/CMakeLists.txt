dockit_library(flight ace_controls.cpp ace_pilot.cpp ace_search.cpp
                      batch.cpp block_one.cpp built_ins.cpp fleet.cpp flight.cpp geometry.cpp key_script.cpp
                      phases.cpp population.cpp scenario.cpp starts.cpp targets.cpp verdict.cpp)
target_link_libraries(dockit_flight PUBLIC dockit::classic dockit::ace)

if(DOCKIT_SIMD)
  find_package(hwy REQUIRED)
  target_sources(dockit_flight PRIVATE block_simd.cpp)
  target_compile_definitions(dockit_flight PRIVATE DOCKIT_SIMD)
  target_link_libraries(dockit_flight PRIVATE hwy::hwy)

endif()
dockit_tune_ticks(dockit_flight)
