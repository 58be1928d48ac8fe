# A project that asks for the optional components, and for one that does not exist.
cmake_minimum_required(VERSION 3.22)
project(components LANGUAGES CXX)

find_package(dockit QUIET COMPONENTS hyperspace)
if(dockit_FOUND)
  message(FATAL_ERROR "an unknown component was found")
endif()

find_package(dockit 0.2 REQUIRED COMPONENTS format story)
add_executable(components components.cpp)
target_link_libraries(components PRIVATE dockit::format dockit::story)
