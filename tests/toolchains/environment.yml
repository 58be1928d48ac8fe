# conda-forge's compiler and libraries. No version is named, so that each new machine takes the newest.
channels: [conda-forge, nodefaults]
dependencies: [gxx, gcc, cmake, ninja, pkg-config, libhwy, tbb-devel, cli11, fmt, nlohmann_json, zlib, cairo, expat,
               freetype, xorg-xorgproto, giflib, sdl2, gtest, gmock, benchmark, bullet-cpp]
