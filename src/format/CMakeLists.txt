find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

dockit_folder(SOURCES differences.cpp memory_dump.cpp memory_map.cpp read_scenario.cpp read_state.cpp record.cpp
                      record_reader.cpp rough_state.cpp scenario_reader.cpp tolerance.cpp trace_line.cpp verify.cpp
                      write.cpp
              HEADERS format.hpp memory_dump.hpp output.hpp source.hpp verify.hpp
              USES classic flight scenario)
# fmt and nlohmann-json are only headers here, so an installed package does not need them.
target_link_libraries(dockit_format PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only>
                                            $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# The C library opens no files. What follows is compiled apart or left out, so that it needs neither zlib nor POSIX.
if(NOT DOCKIT_FORMAT)
  return()
endif()
find_package(ZLIB REQUIRED)
target_link_libraries(dockit_format INTERFACE dockit::dockit PRIVATE ZLIB::ZLIB)
set(with_zlib gzip.cpp)
if(NOT EMSCRIPTEN)
  list(APPEND with_zlib file_kind.cpp input_file.cpp output_file.cpp)
endif()
target_sources(dockit_format PRIVATE ${with_zlib})
get_target_property(sources dockit_format SOURCES)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP records)
set_source_files_properties(${with_zlib} PROPERTIES UNITY_GROUP files)
set_target_properties(dockit_format PROPERTIES UNITY_BUILD_MODE GROUP)
