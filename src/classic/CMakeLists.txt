dockit_library(classic rules.cpp ship_step.cpp step.cpp)
target_compile_features(dockit_classic PUBLIC cxx_std_20)
dockit_tune_ticks(dockit_classic)
