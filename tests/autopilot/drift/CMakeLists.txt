add_library(drift_host STATIC families.cpp host.cpp traffic.cpp yardsticks.cpp)
dockit_settings(drift_host)
set_target_properties(drift_host PROPERTIES UNITY_BUILD ON)
target_link_libraries(drift_host PUBLIC float_host)

find_package(PkgConfig REQUIRED)
pkg_check_modules(Bullet REQUIRED IMPORTED_TARGET bullet-float64)
dockit_test(drift SOURCES bullet_test.cpp flying_test.cpp input_test.cpp LIBRARIES drift_host PkgConfig::Bullet)
