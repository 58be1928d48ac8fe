dockit_library(survey survey.cpp tally.cpp)
target_link_libraries(dockit_survey PUBLIC dockit::flight)

if(DOCKIT_THREADS)
  find_package(TBB REQUIRED)
  target_compile_definitions(dockit_survey PRIVATE DOCKIT_THREADS)
  target_link_libraries(dockit_survey PRIVATE TBB::tbb)
endif()
