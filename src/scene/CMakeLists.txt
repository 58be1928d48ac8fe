dockit_folder(SOURCES colours.cpp fix.cpp hull.cpp USES canvas classic flight)
