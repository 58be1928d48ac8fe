#include "dockit/batch.hpp"

#include <stdexcept>
#include <vector>

#include "fleet/block.hpp"

namespace dockit {

struct Batch::Lanes {
    Rules rules;
    std::size_t size = 0;
    std::size_t width = 0;
    std::vector<std::unique_ptr<Block>> blocks = {};
    std::vector<bool> strayed_before = std::vector<bool>(size);  ///< Before `step` last restarted the lane.

    [[nodiscard]] Block& block_of(std::size_t index) const {
        if (index >= size) throw std::out_of_range("the batch has no state with that index");
        return *blocks[index / width];
    }
};

Batch::Batch(const Rules& rules, std::size_t size, std::string_view target)
    : lanes_(std::make_unique<Lanes>(Lanes{rules, size})) {
    do {
        lanes_->blocks.push_back(make_block(lanes_->rules, Detail::states, target));
        lanes_->width = lanes_->blocks.back()->width();
    } while (lanes_->blocks.size() * lanes_->width < size);
}

Batch::Batch(Batch&&) noexcept = default;
Batch& Batch::operator=(Batch&&) noexcept = default;
Batch::~Batch() = default;

std::size_t Batch::size() const { return lanes_->size; }

void Batch::set(std::size_t index, const State& state) {
    if (!state.ships.empty()) throw std::invalid_argument("lanes fly no traffic, and this state has ships");
    lanes_->block_of(index).start(index % lanes_->width, state);
    lanes_->strayed_before[index] = false;
}

void Batch::get(std::size_t index, State& state) const {
    lanes_->block_of(index).get_after(index % lanes_->width, state);
    state.ships.clear();
}

bool Batch::strayed(std::size_t index) const {
    return lanes_->block_of(index).log(index % lanes_->width).strayed || lanes_->strayed_before[index];
}

void Batch::pop_back() {
    const std::size_t last = size() - 1;
    lanes_->block_of(last).park(last % lanes_->width);
    lanes_->size = last;
}

void Batch::step(std::span<const Keys> keys, std::span<LaneStep> reports) {
    if (keys.size() != size() || reports.size() != size())
        throw std::invalid_argument("a batch steps with keys and a report for each state");
    for (std::size_t first = 0; first < size(); first += lanes_->width) {
        Block& block = lanes_->block_of(first);
        const std::size_t used = std::min(lanes_->width, size() - first);
        for (std::size_t lane = 0; lane < used; ++lane) block.hold(lane, keys[first + lane]);
        block.run(1, 0, 0);
        for (std::size_t lane = 0; lane < used; ++lane) {
            reports[first + lane] = block.report(lane);
            if (reports[first + lane].outcome == Outcome::flying) continue;
            lanes_->strayed_before[first + lane] = strayed(first + lane);
            State last;
            block.get_before(lane, last);
            block.start(lane, last);
        }
    }
}

}  // namespace dockit
