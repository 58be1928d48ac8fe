dockit_test(draw SOURCES draw_list_test.cpp hull_test.cpp lettering_test.cpp palette_test.cpp
            LIBRARIES dockit::draw dockit::flight)
