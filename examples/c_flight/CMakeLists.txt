cmake_minimum_required(VERSION 3.22)
project(c_flight LANGUAGES C)

find_package(dockit REQUIRED COMPONENTS c)
add_executable(c_flight c_flight.c)
target_link_libraries(c_flight PRIVATE dockit::c)
