dockit_test(story SOURCES story_test.cpp LIBRARIES dockit::story dockit::format)
