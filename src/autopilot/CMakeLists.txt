dockit_library(ace evasion.cpp names.cpp path.cpp pilot.cpp queue.cpp validation.cpp)
if(UNIX)
  target_link_libraries(dockit_ace INTERFACE m)
endif()
if(NOT MSVC)
  # A C program links this library without the C++ runtime.
  target_compile_options(dockit_ace PRIVATE -fno-exceptions -fno-rtti)
  # Pairing up the parts of three-part vectors costs more in shuffles than it saves.
  target_compile_options(dockit_ace PRIVATE -fno-tree-vectorize)
endif()
