cmake_minimum_required(VERSION 3.22)
project(ace_newtonian LANGUAGES C)

find_package(dockit REQUIRED)

add_executable(ace_newtonian main.c)
target_compile_features(ace_newtonian PRIVATE c_std_99)
target_link_libraries(ace_newtonian PRIVATE dockit::ace)
