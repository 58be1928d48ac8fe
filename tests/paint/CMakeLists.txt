find_package(GIF 5 REQUIRED)
dockit_test(paint SOURCES gif_test.cpp paint_test.cpp LIBRARIES dockit::paint GIF::GIF)
