/// \file
/// Text in columns.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dockit {

using Table = std::vector<std::vector<std::string>>;

/// A line for each row. `alignment` has '<' or '>' for each column. A row may stop short.
std::string in_columns(const Table& table, std::string_view alignment);

}  // namespace dockit
