dockit_library(ace names.cpp)
if(NOT MSVC)
  # A C program links this library without the C++ runtime.
  target_compile_options(dockit_ace PRIVATE -fno-exceptions -fno-rtti)
endif()
