cmake_minimum_required(VERSION 3.22)
project(fly_scenario LANGUAGES CXX)

find_package(dockit REQUIRED COMPONENTS dockit)
add_executable(fly_scenario fly_scenario.cpp)
target_link_libraries(fly_scenario PRIVATE dockit::dockit)
