# How every dockit target is declared, so that all share one set of compiler settings.

function(dockit_settings target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_EXTENSIONS OFF)
  if(NOT MSVC)
    # A fused multiply-add rounds differently, and one start must give one flight on every platform.
    # g++ takes the files of a unity build for headers, and would warn of the local types in them.
    target_compile_options(${target} PRIVATE -Wall -Wextra -ffp-contract=off -fno-math-errno
                                             $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition -Wno-subobject-linkage>)
    # g++ spends a sixth of its time on collecting its own garbage, unless it may use 600 MB first.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=600000>)
  else()
    target_compile_options(${target} PRIVATE /utf-8 /fp:precise)
  endif()
endfunction()

# dockit_publish(NAME) gives the library dockit_NAME the public headers, and the name dockit::NAME.
function(dockit_publish name)
  add_library(dockit::${name} ALIAS dockit_${name})
  set_target_properties(dockit_${name} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(dockit_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                   $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()

# dockit_uses(TARGET FOLDER [HEADERS ...] [USES ...]) links the target to the folders of src that it USES, and fails its
# build if FOLDER, or one of the public HEADERS that belong to it, includes a header of any other.
function(dockit_uses target folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "HEADERS;USES")
  cmake_path(GET folder FILENAME own)
  list(TRANSFORM arg_HEADERS PREPEND dockit/)
  set_property(GLOBAL PROPERTY dockit_headers_${own} ${arg_HEADERS})
  set(allowed ${own} ${arg_HEADERS} dockit/utf8.hpp)
  get_target_property(type ${target} TYPE)
  set(scope PRIVATE)
  if(type STREQUAL "STATIC_LIBRARY")
    set(scope PUBLIC)
  endif()
  foreach(used IN LISTS arg_USES)
    get_property(headers GLOBAL PROPERTY dockit_headers_${used})
    list(APPEND allowed ${used} ${headers})
    target_link_libraries(${target} ${scope} dockit::${used})
  endforeach()
  add_custom_command(TARGET ${target} PRE_LINK VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DROOT=${dockit_SOURCE_DIR} -DFOLDER=${folder} "-DHEADERS=${arg_HEADERS}"
                             "-DALLOWED=${allowed}" -P ${dockit_SOURCE_DIR}/cmake/check_includes.cmake)
endfunction()

# dockit_folder(SOURCES ... [HEADERS ...] [USES ...] [PUBLIC_NAME NAME]) makes the current folder's static library,
# dockit::FOLDER. Its sources are compiled as one, since reading their shared headers is most of the work.
function(dockit_folder)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "PUBLIC_NAME" "SOURCES;HEADERS;USES")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  set(name ${folder})
  if(arg_PUBLIC_NAME)
    set(name ${arg_PUBLIC_NAME})
  endif()
  add_library(dockit_${name} STATIC ${arg_SOURCES})
  set_target_properties(dockit_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  dockit_settings(dockit_${name})
  dockit_publish(${name})
  if(arg_PUBLIC_NAME)
    add_library(dockit::${folder} ALIAS dockit_${name})
  endif()
  dockit_uses(dockit_${name} ${CMAKE_CURRENT_SOURCE_DIR} HEADERS ${arg_HEADERS} USES ${arg_USES})
endfunction()

# For a target whose own code is not hot. A release build optimises it only to LEVEL, so that a first build is quick.
function(dockit_compile_quickly target level)
  if(EMSCRIPTEN)
    set(level 1)  # Debian's has no -Og.
  endif()
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
  endif()
endfunction()

# For a target that flies ticks. Untuned, g++ keeps the state in memory, rebuilds each vector constant from a register,
# and clears small structs with string instructions that are slow to start: together a quarter of a tick.
function(dockit_tune_ticks target)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    target_compile_options(${target} PRIVATE --param=sra-max-scalarization-size-Ospeed=4096 -fno-tree-slp-vectorize
                           -mtune=znver3 -mtune-ctrl=^inter_unit_moves_to_vec -mstringop-strategy=vector_loop)
  endif()
endfunction()

# For a target that builds many small structs on every tick. Untuned, g++ clears them with string instructions that are
# slow to start, and stops inlining their constructors early in a unity build.
function(dockit_tune_structs target)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    target_compile_options(${target} PRIVATE --param=sra-max-scalarization-size-Ospeed=4096 -fno-tree-slp-vectorize
                           --param=inline-unit-growth=100 -mtune=znver3 -mstringop-strategy=libcall)
  endif()
endfunction()

# dockit_test(NAME SOURCES ... LIBRARIES ...) makes the GoogleTest program NAME_test.
function(dockit_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}_test ${arg_SOURCES})
  dockit_settings(${name}_test)
  target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_test PRIVATE DOCKIT_RECORDINGS="${PROJECT_SOURCE_DIR}/tests/recordings")
  target_link_libraries(${name}_test PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
  dockit_compile_quickly(${name}_test g)
  gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()
