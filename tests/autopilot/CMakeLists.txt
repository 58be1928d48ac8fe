add_library(float_host STATIC float_host.cpp float_run.cpp float_traffic.cpp worlds.cpp)
dockit_settings(float_host)
target_include_directories(float_host PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(float_host PUBLIC dockit::ace)
# The structs of ace.h grow at their ends, and a host leaves the fields that it does not need at zero.
target_compile_options(float_host PUBLIC $<$<NOT:$<BOOL:${MSVC}>>:-Wno-missing-field-initializers>)

dockit_test(autopilot SOURCES flying_test.cpp input_test.cpp path_test.cpp queue_test.cpp LIBRARIES float_host)

# Linking with the C driver shows that the library needs nothing of the C++ runtime.
add_executable(ace_host ${PROJECT_SOURCE_DIR}/examples/ace_host/main.c)
set_target_properties(ace_host PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE C)
target_link_libraries(ace_host PRIVATE $<TARGET_FILE:dockit_ace> $<TARGET_PROPERTY:dockit_ace,INTERFACE_LINK_LIBRARIES>)
target_include_directories(ace_host PRIVATE ${PROJECT_SOURCE_DIR}/include)
add_dependencies(ace_host dockit_ace)
add_test(NAME autopilot.CExampleDocks COMMAND ace_host)
