find_package(GIF 5 REQUIRED)
dockit_test(canvas SOURCES draw_list_test.cpp gif_test.cpp lettering_test.cpp paint_test.cpp
            LIBRARIES dockit::canvas GIF::GIF)
