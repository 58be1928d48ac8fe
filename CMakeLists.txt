cmake_minimum_required(VERSION 3.22)
project(dockit VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Elite's safe zone and docking computer, exact to the bit, and an autopilot that improves on it")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Inside another project, only the library is built by default, and it needs nothing that is not there.
if(PROJECT_IS_TOP_LEVEL)
  set(hwy_FOUND ON)
  set(TBB_FOUND ON)
elseif(NOT EMSCRIPTEN)
  find_package(hwy QUIET)
  find_package(TBB QUIET)
endif()
set(everything ${PROJECT_IS_TOP_LEVEL})
if(EMSCRIPTEN)
  set(everything ON)
endif()

include(CMakeDependentOption)
cmake_dependent_option(DOCKIT_SIMD "Fly many flights on SIMD lanes (needs Highway)" "${hwy_FOUND}" "NOT EMSCRIPTEN" OFF)
cmake_dependent_option(DOCKIT_THREADS "Survey on many threads (needs oneTBB)" "${TBB_FOUND}" "NOT EMSCRIPTEN" OFF)
option(DOCKIT_FORMAT "Build the file formats, the story and the C library (needs fmt, nlohmann-json and zlib)"
       ${everything})
cmake_dependent_option(DOCKIT_PICTURES "Build the plots and the cockpit (needs glm, cairo and giflib)"
                       ${everything} DOCKIT_FORMAT OFF)
cmake_dependent_option(DOCKIT_APPS "Build the dockit command (needs CLI11, SDL2 and oneTBB)" ${PROJECT_IS_TOP_LEVEL}
                       "DOCKIT_PICTURES;NOT EMSCRIPTEN" OFF)
cmake_dependent_option(DOCKIT_TESTS "Build the tests and the benchmarks" ${PROJECT_IS_TOP_LEVEL} DOCKIT_PICTURES OFF)
option(DOCKIT_INSTALL "Install the library and its CMake package" ${PROJECT_IS_TOP_LEVEL})

include(GNUInstallDirs)
include(cmake/targets.cmake)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME command)

add_subdirectory(src)
if(DOCKIT_APPS)
  add_subdirectory(apps/cli)
  add_subdirectory(apps/desktop)
endif()
if(DOCKIT_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
if(DOCKIT_INSTALL)
  include(cmake/install.cmake)
endif()
