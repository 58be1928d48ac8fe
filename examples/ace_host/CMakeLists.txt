cmake_minimum_required(VERSION 3.22)
project(ace_host LANGUAGES C)

find_package(dockit REQUIRED)

add_executable(ace_host main.c)
target_compile_features(ace_host PRIVATE c_std_99)
target_link_libraries(ace_host PRIVATE dockit::ace)
