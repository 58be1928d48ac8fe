add_library(float_host STATIC cases.cpp float_host.cpp float_run.cpp float_traffic.cpp worlds.cpp)
dockit_settings(float_host)
target_include_directories(float_host PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(float_host PUBLIC dockit::ace)
# The structs of ace.h grow at their ends, and a host leaves the fields that it does not need at zero.
target_compile_options(float_host PUBLIC $<$<NOT:$<BOOL:${MSVC}>>:-Wno-missing-field-initializers>)

dockit_test(autopilot SOURCES cases_test.cpp flying_test.cpp input_test.cpp path_test.cpp queue_test.cpp safety_test.cpp
            LIBRARIES float_host)

# Linking with the C driver shows that the library needs nothing of the C++ runtime.
# The example of release 0.1.0 is kept as it was, to show that programs written for that header still dock.
set(ace_host_source ${PROJECT_SOURCE_DIR}/examples/ace_host/main.c)
set(ace_newtonian_source ${PROJECT_SOURCE_DIR}/examples/ace_newtonian/main.c)
set(ace_host_0_1_source release_0_1/ace_host.c)
foreach(example IN ITEMS ace_host ace_newtonian ace_host_0_1)
  add_executable(${example} ${${example}_source})
  set_target_properties(${example} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE C)
  target_link_libraries(${example} PRIVATE $<TARGET_FILE:dockit_ace> $<TARGET_PROPERTY:dockit_ace,INTERFACE_LINK_LIBRARIES>)
  target_include_directories(${example} PRIVATE ${PROJECT_SOURCE_DIR}/include)
  add_dependencies(${example} dockit_ace)
  add_test(NAME autopilot.CExampleDocks.${example} COMMAND ${example})
endforeach()

add_subdirectory(drift)
