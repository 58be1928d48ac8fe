dockit_folder(SOURCES built_ins.cpp choice.cpp population.cpp recast.cpp scenario.cpp starts.cpp validate.cpp
              HEADERS choice.hpp population.hpp scenario.hpp
              USES classic)
