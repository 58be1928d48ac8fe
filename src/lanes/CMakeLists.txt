# Only headers. Whoever compiles simd.hpp links Highway.
add_library(dockit_lanes INTERFACE)
add_library(dockit::lanes ALIAS dockit_lanes)
set_target_properties(dockit_lanes PROPERTIES EXPORT_NAME lanes)
