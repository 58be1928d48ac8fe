/// \file
/// What a ScenarioReader holds.
#pragma once

#include "format/record_reader.hpp"

namespace dockit {

struct ScenarioReader::Parts {
    std::string built_in;  ///< Its name, if there are no records.
    std::optional<format::RecordReader> records;
    format::Record current, ahead;
    bool started = false;
};

}  // namespace dockit
