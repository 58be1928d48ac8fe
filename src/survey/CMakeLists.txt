dockit_folder(SOURCES approach_map.cpp breeder.cpp search.cpp survey.cpp survey_record.cpp sweep.cpp tally.cpp
              HEADERS survey.hpp workshop.hpp
              USES classic fleet flight scenario)

if(DOCKIT_THREADS)
  find_package(TBB REQUIRED)
  target_compile_definitions(dockit_survey PRIVATE DOCKIT_THREADS)
  target_link_libraries(dockit_survey PRIVATE TBB::tbb)
endif()
