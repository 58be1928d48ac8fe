# lend_headers(PACKAGE HEADERS ... TARGETS ...) lends the system's copy of a library's header files or folders to a
# cross-compiler, and has find_package settle for it. The library's own CMake package would also bring in /usr/include,
# whose C library is the wrong one.
function(lend_headers package)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;TARGETS")
  set(lent ${CMAKE_BINARY_DIR}/lent/${package})
  file(WRITE ${lent}/${package}Config.cmake "")
  file(WRITE ${lent}/${package}ConfigVersion.cmake "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
  foreach(header IN LISTS arg_HEADERS)
    find_file(found_${header} ${header} REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
              PATHS /usr/local/include /usr/include /opt/homebrew/include)
    file(CREATE_LINK ${found_${header}} ${lent}/${header} SYMBOLIC)
  endforeach()
  set(${package}_DIR ${lent} CACHE PATH "" FORCE)
  foreach(target IN LISTS arg_TARGETS)
    add_library(${package}::${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${package}::${target} INTERFACE ${lent})
  endforeach()
endfunction()

set(CMAKE_FIND_PACKAGE_PREFER_CONFIG ON)
