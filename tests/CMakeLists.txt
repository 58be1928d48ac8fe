find_package(GTest REQUIRED)
include(GoogleTest)

add_subdirectory(support)
add_subdirectory(classic)
add_subdirectory(flight)
add_subdirectory(survey)
