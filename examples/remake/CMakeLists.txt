cmake_minimum_required(VERSION 3.22)
project(remake LANGUAGES CXX)

find_package(dockit REQUIRED COMPONENTS classic)
add_executable(remake remake.cpp)
target_link_libraries(remake PRIVATE dockit::classic)
