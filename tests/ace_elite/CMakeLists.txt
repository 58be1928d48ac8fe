dockit_test(ace_elite SOURCES faults_test.cpp keys_test.cpp starts_test.cpp traffic_test.cpp LIBRARIES dockit::dockit float_host)
