#include "plots/axis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "text/labels.hpp"

namespace dockit::plots {
namespace {

/// Keeps a mark that lies on the end of a range from being lost to rounding.
constexpr double slack = 1e-9;

std::vector<double> multiples(Range range, double step) {
    std::vector<double> values;
    const auto last = std::llround(std::floor(range.high / step + slack));
    for (auto i = std::llround(std::ceil(range.low / step - slack)); i <= last; ++i) {
        values.push_back(static_cast<double>(i) * step);
    }
    return values;
}

std::vector<double> decades(Range range, std::initializer_list<double> factors) {
    std::vector<double> values;
    for (int power = static_cast<int>(std::floor(std::log10(range.low))); std::pow(10, power) <= range.high; ++power) {
        for (const double factor : factors) {
            const double value = factor * std::pow(10, power);
            if (value >= range.low && value <= range.high) values.push_back(value);
        }
    }
    return values;
}

}  // namespace

void take_in(std::optional<Range>& range, double value) {
    range = range ? Range{std::min(range->low, value), std::max(range->high, value)} : Range{value, value};
}

double round_step(double wanted) {
    const double power = std::pow(10, std::floor(std::log10(wanted)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= wanted * (1 - slack)) return factor * power;
    }
    return 10 * power;
}

double Axis::share(double value) const {
    if (scale == Scale::linear) return (value - range.low) / (range.high - range.low);
    return std::log(std::max(value, range.low) / range.low) / std::log(range.high / range.low);
}

double Axis::value(double share) const {
    if (scale == Scale::linear) return range.low + share * (range.high - range.low);
    return range.low * std::pow(range.high / range.low, share);
}

std::vector<Mark> Axis::marks(double most) const {
    if (marked == Marked::never) return {};
    const double wanted = std::max((range.high - range.low) / std::max(most, 2.0), marked == Marked::whole ? 1.0 : 0);
    const double step = suffix == "°" && wanted > 10 ? 15 * std::ceil(wanted / 15) : round_step(wanted);
    std::vector<double> values = multiples(range, step);
    const bool by_decades = scale == Scale::logarithmic && range.high >= 10 * range.low;
    if (by_decades) {
        values = decades(range, {1, 2, 5});
        if (static_cast<double>(values.size()) > most) values = decades(range, {1});
    }
    std::vector<Mark> marks;
    for (const double value : values) {
        if (marked == Marked::whole && value < 0) continue;
        const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(by_decades ? value : step) + slack)));
        const std::string size =
            decimals == 0 ? text::grouped(std::abs(value)) : fmt::format("{:.{}f}", std::abs(value), decimals);
        marks.push_back(
            {value, fmt::format("{}{}{}", value < 0 && marked == Marked::by_value ? "−" : "", size, suffix)});
    }
    return marks;
}

}  // namespace dockit::plots
