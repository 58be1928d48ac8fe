# A project in C alone, which adds dockit from the folder DOCKIT_SOURCE to use ace.
cmake_minimum_required(VERSION 3.22)
project(c_only LANGUAGES C)

add_subdirectory(${DOCKIT_SOURCE} dockit)

add_executable(c_only c_only.c)
target_link_libraries(c_only PRIVATE dockit::ace)
