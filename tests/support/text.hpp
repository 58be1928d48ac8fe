/// \file
/// Editing and splitting the text that tests feed in and get back.
#pragma once

#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace dockit::test {

/// `text` with the first `old_part`, which it must have, replaced.
inline std::string replaced(std::string text, const std::string& old_part, const std::string& new_part) {
    const std::size_t at = text.find(old_part);
    if (at == std::string::npos) throw std::logic_error("the text has no " + old_part);
    return text.replace(at, old_part.size(), new_part);
}

inline std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

inline std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

}  // namespace dockit::test
