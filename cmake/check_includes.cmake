# cmake -DROOT=... -DFOLDER=... -DHEADERS=... -DALLOWED=... -P check_includes.cmake
# Fails if a file in FOLDER, or one of its public HEADERS, includes a file of ours that ALLOWED does not list.
# ALLOWED holds folders of src, such as "classic", and public headers, such as "dockit/step.hpp".
cmake_minimum_required(VERSION 3.22)

file(GLOB files ${FOLDER}/*.cpp ${FOLDER}/*.hpp)
list(TRANSFORM HEADERS PREPEND ${ROOT}/include/)
foreach(file IN LISTS files HEADERS)
  file(STRINGS ${file} lines REGEX "^ *# *include *[\"<][^\">]*/")
  foreach(line IN LISTS lines)
    string(REGEX MATCH "[\"<](([^/]*)/[^\">]*)" ignored "${line}")
    if(NOT CMAKE_MATCH_1 IN_LIST ALLOWED AND NOT CMAKE_MATCH_2 IN_LIST ALLOWED
       AND (IS_DIRECTORY ${ROOT}/src/${CMAKE_MATCH_2} OR CMAKE_MATCH_2 STREQUAL "dockit"))
      message(SEND_ERROR "${file} includes ${CMAKE_MATCH_1}, from a folder that is not in its USES")
    endif()
  endforeach()
endforeach()
