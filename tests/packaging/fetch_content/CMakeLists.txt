# A project that takes dockit from the git repository at DOCKIT_URL.
cmake_minimum_required(VERSION 3.22)
project(fetch_content LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(dockit GIT_REPOSITORY ${DOCKIT_URL} GIT_TAG ${DOCKIT_COMMIT})
FetchContent_MakeAvailable(dockit)

add_executable(fly_scenario ${dockit_SOURCE_DIR}/examples/fly_scenario/fly_scenario.cpp)
target_link_libraries(fly_scenario PRIVATE dockit::dockit)
