dockit_test(survey SOURCES survey_test.cpp LIBRARIES dockit::survey)
