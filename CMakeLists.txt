cmake_minimum_required(VERSION 3.22)
project(dockit VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Elite's safe zone and docking computer, exact to the bit, and an autopilot that improves on it")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(CMakeDependentOption)
cmake_dependent_option(DOCKIT_SIMD "Fly many flights on SIMD lanes (needs Highway)" ON "NOT EMSCRIPTEN" OFF)
cmake_dependent_option(DOCKIT_THREADS "Survey on many threads (needs oneTBB)" ON "NOT EMSCRIPTEN" OFF)
cmake_dependent_option(DOCKIT_APPS "Build the dockit command" ${PROJECT_IS_TOP_LEVEL} "NOT EMSCRIPTEN" OFF)
option(DOCKIT_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

include(GNUInstallDirs)
include(cmake/targets.cmake)

add_subdirectory(src)
if(DOCKIT_APPS)
  add_subdirectory(apps/cli)
endif()
if(DOCKIT_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
