dockit_folder(SOURCES avoidance.cpp keys.cpp monitor.cpp names.cpp path.cpp pilot.cpp queue.cpp safety.cpp validation.cpp
                      drift_path.cpp drift_pilot.cpp drift_queue.cpp drift_validation.cpp
              HEADERS ace.h PUBLIC_NAME ace)
dockit_tune_structs(dockit_ace)
if(UNIX)
  target_link_libraries(dockit_ace INTERFACE m)
endif()
if(NOT MSVC)
  # A C program links this library without the C++ runtime, which exceptions and the library's assertions would call.
  target_compile_options(dockit_ace PRIVATE -fno-exceptions -fno-rtti -U_GLIBCXX_ASSERTIONS -D_GLIBCXX_NO_ASSERTIONS)
  # Pairing up the parts of three-part vectors costs more in shuffles than it saves.
  target_compile_options(dockit_ace PRIVATE -fno-tree-vectorize)
endif()
