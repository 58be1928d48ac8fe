dockit_test(scene SOURCES hull_test.cpp colours_test.cpp LIBRARIES dockit::scene)
