find_package(fmt REQUIRED)

dockit_library(story ending.cpp stretches.cpp story.cpp table.cpp traffic.cpp words.cpp)
target_link_libraries(dockit_story PUBLIC dockit::flight PRIVATE dockit::format $<BUILD_INTERFACE:fmt::fmt-header-only>)
