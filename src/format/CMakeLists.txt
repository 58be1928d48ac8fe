find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

dockit_library(format names.cpp record.cpp record_reader.cpp read_state.cpp read_scenario.cpp validate.cpp verify.cpp
               write.cpp)
# Both libraries are only headers here, so an installed package does not need them.
target_link_libraries(dockit_format PUBLIC dockit::flight
                      PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(NOT EMSCRIPTEN)
  find_package(ZLIB REQUIRED)
  target_sources(dockit_format PRIVATE input_file.cpp output_file.cpp)
  target_link_libraries(dockit_format PRIVATE ZLIB::ZLIB)
endif()
