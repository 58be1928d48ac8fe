if(NOT TARGET fmt::fmt)
  find_package(fmt REQUIRED)
endif()
dockit_library(plots approach_map.cpp axis.cpp bands.cpp figure.cpp flight_plot.cpp labels.cpp map_plots.cpp
               phase_line.cpp survey_record.cpp tally_plots.cpp track.cpp zone_plot.cpp zone_probe.cpp)
target_link_libraries(dockit_plots PUBLIC dockit::draw dockit::story dockit::survey PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only>)
