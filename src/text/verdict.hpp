/// \file
/// What the check of a trace found, in words.
#pragma once

#include "dockit/verify.hpp"

namespace dockit::text {

/// Each line ends in a newline. `file` is the trace's name.
std::string verdict_text(const Verdict& verdict, Strictness strictness, std::string_view file);

}  // namespace dockit::text
