#include "format/differences.hpp"

#include "classic/fields.hpp"

namespace dockit {
namespace format {
namespace {

std::string spelled(Signed number) { return number == -Signed(0) ? "-0.0" : std::to_string(number.value()); }
std::string spelled(int number) { return std::to_string(number); }
std::string spelled(bool flag) { return flag ? "true" : "false"; }

struct Differ {
    std::vector<Difference> list;

    template <class Scalar>
    requires(!HasFields<Scalar>) void compare(Scalar expected, Scalar found, const Path& path) {
        if (expected != found) list.push_back({path.text(), spelled(expected), spelled(found)});
    }

    template <class List>
    void compare_items(const List& expected, const List& found, const Path& path) {
        for (std::size_t i = 0; i < expected.size(); ++i) compare(expected[i], found[i], Path(path, i));
    }

    void compare(const Vector& expected, const Vector& found, const Path& path) {
        compare_items(components(expected), components(found), path);
    }

    void compare(const std::optional<Station>& expected, const std::optional<Station>& found, const Path& path) {
        if (expected && found) return compare(*expected, *found, path);
        if (expected || found)
            list.push_back({path.text(), expected ? "a station" : "null", found ? "a station" : "null"});
    }

    void compare(const Ships& expected, const Ships& found, const Path& path) {
        if (expected.size() == found.size()) return compare_items(expected, found, path);
        list.push_back(difference_in_length(path.text(), expected.size(), found.size()));
    }

    template <HasFields T>
    void compare(const T& expected, const T& found, const Path& path) {
        each_field<T>(
            [&](const auto& field) { compare(expected.*field.member, found.*field.member, Path(path, field.name)); });
    }
};

}  // namespace

Difference difference_in_length(std::string field, std::size_t expected, std::size_t found) {
    return {std::move(field), "a list of " + std::to_string(expected), "a list of " + std::to_string(found)};
}

Difference difference_in_outcome(Outcome expected, Outcome found) {
    const auto words = [](Outcome outcome) {
        return std::string(outcome == Outcome::flying ? "a completed tick" : name(outcome));
    };
    return {"outcome", words(expected), words(found)};
}

}  // namespace format

std::vector<Difference> differences(const State& expected, const State& found) {
    format::Differ differ;
    if (expected != found) differ.compare(expected, found, {});
    return std::move(differ.list);
}

}  // namespace dockit
