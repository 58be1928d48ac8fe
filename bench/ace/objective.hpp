// What the tuner minimises.
#pragma once

#include <cstdint>

/// Mean costs over one batch of flights, under the table as it now stands.
struct Score {
    double elite_ticks = 0;    ///< To dock.
    double elite_misses = 0;   ///< The share that did not go through the slot.
    double host_log_time = 0;  ///< The logarithm of the time to dock, so that slow and quick ships count alike.
    double host_failures = 0;  ///< The share that collided or timed out.

    /// Roughly the logarithm of the time taken: 0.01 is worth 1%.
    [[nodiscard]] double total() const {
        return elite_ticks / 170 + elite_misses + host_log_time / 5 + 2 * host_failures;
    }
};

/// Flies the batches from `first` on. Each has 160 flights in Elite, by the law alone with no rehearsal to save it, and
/// 4 in the floating-point host with its flaws. All start near the port, where the table matters most.
Score score(std::uint64_t first, int batches);
