/// \file
/// One axis of a chart: its range, and where its marks go.
#pragma once

#include <string>
#include <vector>

#include "dockit/population.hpp"

namespace dockit::plots {

enum class Scale : std::uint8_t { linear, logarithmic };
/// `by_size` leaves out the sign, for a distance that is drawn on both sides of 0. `whole` marks only 0, 1, 2 and so
/// on.
enum class Marked : std::uint8_t { by_value, by_size, whole, never };

struct Mark {
    double value = 0;
    std::string text;
};

struct Axis {
    std::string label;
    Range range;  ///< Not empty, and above 0 if the scale is logarithmic.
    Scale scale = Scale::linear;
    std::string_view suffix = {};  ///< After each mark's number, such as "%".
    Marked marked = Marked::by_value;

    /// From 0 at the range's low end to 1 at its high end.
    [[nodiscard]] double share(double value) const;
    [[nodiscard]] double value(double share) const;
    /// At most about `most` marks, at round values. Wide ranges of degrees are marked in parts of a right angle.
    [[nodiscard]] std::vector<Mark> marks(double most) const;
};

/// Widens the range to hold the value.
void take_in(std::optional<Range>& range, double value);

/// The least of 1, 2 or 5 times a power of ten that is at least `wanted`, which must be above 0.
double round_step(double wanted);

}  // namespace dockit::plots
