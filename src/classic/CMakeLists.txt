dockit_folder(SOURCES constants.cpp geometry.cpp input.cpp rules.cpp ship_step.cpp step.cpp tuning.cpp validate.cpp
              HEADERS fixed_list.hpp input.hpp keys.hpp names.hpp rules.hpp state.hpp step.hpp tuning.hpp
              USES lanes)
target_compile_features(dockit_classic PUBLIC cxx_std_20)
dockit_tune_ticks(dockit_classic)
# Apart, so that a program that only steps links no streams or strings.
set_source_files_properties(rules.cpp ship_step.cpp step.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# lanes has no build of its own in which to be checked.
dockit_uses(dockit_classic ${PROJECT_SOURCE_DIR}/src/lanes)
