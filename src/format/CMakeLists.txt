find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

dockit_folder(SOURCES read_scenario.cpp read_state.cpp record.cpp record_reader.cpp verify.cpp write.cpp
              HEADERS format.hpp
              USES classic flight scenario)
# Both libraries are only headers here, so an installed package does not need them.
target_link_libraries(dockit_format INTERFACE dockit::dockit
                      PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(NOT EMSCRIPTEN)
  find_package(ZLIB REQUIRED)
  target_sources(dockit_format PRIVATE input_file.cpp output_file.cpp)
  # Apart, so that the C library, which opens no files, needs no zlib.
  set_source_files_properties(input_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_link_libraries(dockit_format PRIVATE ZLIB::ZLIB)
endif()
