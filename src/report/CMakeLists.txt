find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
dockit_library(report csv.cpp html.cpp json.cpp summary.cpp text.cpp)
target_link_libraries(dockit_report PUBLIC dockit::plots
                      PRIVATE dockit::paint $<BUILD_INTERFACE:fmt::fmt-header-only>
                              $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
