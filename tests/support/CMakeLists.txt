find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)

add_library(test_support STATIC recordings.cpp random_states.cpp)
dockit_settings(test_support)
target_compile_options(test_support PRIVATE -O1)
target_compile_definitions(test_support PRIVATE DOCKIT_RECORDINGS="${PROJECT_SOURCE_DIR}/tests/recordings")
target_link_libraries(test_support PUBLIC dockit::dockit PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
