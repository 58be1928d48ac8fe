dockit_test(classic SOURCES article_test.cpp reports_test.cpp routines_test.cpp routines_one.cpp steps_test.cpp tuning_test.cpp
                    LIBRARIES test_support)
if(DOCKIT_SIMD)
  find_package(hwy REQUIRED)
  target_sources(classic_test PRIVATE routines_simd.cpp)
  target_compile_definitions(classic_test PRIVATE DOCKIT_SIMD)
  target_link_libraries(classic_test PRIVATE hwy::hwy)
endif()
