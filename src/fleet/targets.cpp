#include "fleet/targets.hpp"

#include <stdexcept>
#include <string>

#include "scenario/starts.hpp"

namespace dockit {
namespace {

/// Asking the processor takes microseconds, so it is asked once.
const std::vector<Target>& targets() {
    static const std::vector<Target> list = [] {
        std::vector<Target> found;
#ifdef DOCKIT_SIMD
        found = highway_targets();
#endif
        found.emplace_back("scalar", one::new_block);
        return found;
    }();
    return list;
}

const Target& find_target(std::string_view name) {
    std::string known;
    for (const Target& target : targets()) {
        if (name.empty() || spells(name, target.first)) return target;
        known.append(known.empty() ? "" : ", ").append(target.first);
    }
    throw std::invalid_argument("this machine has no SIMD target of that name; it has " + known);
}

}  // namespace

std::vector<std::string_view> simd_targets() {
    std::vector<std::string_view> list;
    for (const Target& target : targets()) list.push_back(target.first);
    return list;
}

std::unique_ptr<Block> make_block(const Rules& rules, Detail detail, std::string_view target) {
    std::unique_ptr<Block> block(find_target(target).second(rules, detail));
    // Lanes that are never started fly too, and square axes keep them off the slow path of sum15.
    for (std::size_t lane = 0; lane < block->width(); ++lane)
        block->start(lane, {.planet = arrival_planet({0, 0, max_planet_magnitude})});
    return block;
}

}  // namespace dockit
