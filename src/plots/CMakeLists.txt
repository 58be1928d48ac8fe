find_package(fmt REQUIRED)

dockit_folder(SOURCES axis.cpp bands.cpp figure.cpp flight_plot.cpp map_plots.cpp phase_line.cpp sweep_plot.cpp tally_plots.cpp
                      track.cpp zone_plot.cpp zone_probe.cpp
              USES canvas classic flight scenario scene survey text)
target_link_libraries(dockit_plots PRIVATE fmt::fmt)
dockit_compile_quickly(dockit_plots g)
if(NOT EMSCRIPTEN)
  target_sources(dockit_plots PRIVATE report_page.cpp)
endif()
