dockit_folder(SOURCES colours.cpp dead_reckoning.cpp hull.cpp scene.cpp USES canvas classic flight)
