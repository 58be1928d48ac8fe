dockit_folder(SOURCES batch.cpp block_one.cpp fleet.cpp targets.cpp
              HEADERS batch.hpp
              USES classic flight lanes scenario)
dockit_tune_ticks(dockit_fleet)

if(DOCKIT_SIMD)
  find_package(hwy REQUIRED)
  target_sources(dockit_fleet PRIVATE block_simd.cpp)
  # Highway includes this file again for each instruction set.
  set_source_files_properties(block_simd.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    # Have g++ interleave independent steps, and keep few vectors alive at once. A tick is then an eighth faster.
    # Only a release build asks for it, since it is slow to compile under the sanitizers.
    set(scheduling -fschedule-insns -fsched-pressure -fno-tree-pre -fno-code-hoisting
                   --param=sra-max-scalarization-size-Ospeed=16384 --param=sra-max-propagations=1000)
    set_source_files_properties(block_simd.cpp PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:${scheduling}>")
  endif()
  target_compile_definitions(dockit_fleet PRIVATE DOCKIT_SIMD)
  target_link_libraries(dockit_fleet PRIVATE hwy::hwy)
endif()
