find_package(fmt REQUIRED)

dockit_folder(SOURCES ending.cpp labels.cpp lost_bit.cpp search_text.cpp story.cpp sweep_text.cpp tuning.cpp stretches.cpp survey_csv.cpp survey_json.cpp survey_summary.cpp
                      survey_text.cpp table.cpp traffic.cpp verdict.cpp words.cpp
              HEADERS story.hpp
              USES classic flight format scenario survey
              PUBLIC_NAME story)
target_link_libraries(dockit_story PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only>)
dockit_compile_quickly(dockit_story g)
