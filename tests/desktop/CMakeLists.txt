add_test(NAME desktop.keys COMMAND xvfb-run -a ${CMAKE_CURRENT_SOURCE_DIR}/keys.sh $<TARGET_FILE:dockit_cli>)
add_test(NAME desktop.render COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/render.sh $<TARGET_FILE:dockit_cli>)
set_tests_properties(desktop.keys desktop.render PROPERTIES TIMEOUT 180)
