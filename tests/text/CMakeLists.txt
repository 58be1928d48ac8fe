dockit_test(text SOURCES story_test.cpp LIBRARIES dockit::text)
