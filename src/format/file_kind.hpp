/// \file
/// Telling what kind of file a name asks for, and what kind a file holds.
#pragma once

#include "dockit/output.hpp"

namespace dockit::format {

bool is_named_gzip(const std::string& path);

/// Refuses a path whose extension promises something else. One that means nothing to us, such as ".out", is allowed.
void check_name(const std::string& path, FileKind kind);

/// Refuses a file that holds something of another kind.
void check_contents(const std::string& path, FileKind kind);

}  // namespace dockit::format
