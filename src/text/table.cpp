#include "text/table.hpp"

#include <algorithm>

#include "dockit/utf8.hpp"

namespace dockit {
namespace {

std::size_t characters(std::string_view text) {
    return text.size() - std::count_if(text.begin(), text.end(), utf8::continues_character);
}

}  // namespace

std::string in_columns(const Table& table, std::string_view alignment) {
    std::vector<std::size_t> widths(alignment.size());
    for (const auto& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i) widths.at(i) = std::max(widths.at(i), characters(row[i]));
    }
    std::string text;
    for (const auto& row : table) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - characters(row[i]), ' ');
            line += (alignment[i] == '<' ? row[i] + padding : padding + row[i]) + "  ";
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

}  // namespace dockit
