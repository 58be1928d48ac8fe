dockit_library(draw draw_list.cpp palette.cpp)
