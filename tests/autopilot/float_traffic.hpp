// Many ace ships at one port, under its approach controller.
#pragma once

#include <vector>

#include "autopilot/float_host.hpp"

namespace host {

struct Caller {
    ace_ship ship{};
    ace_pilot pilot{};
    Verdict verdict = Verdict::flying;
    bool stalled = false;  ///< Its engine is dead: it still calls the controller, but only keeps pace with the port.
    bool gone = false;     ///< It has vanished without a word.
};

class Traffic {
public:
    /// `count` ships like the trial's, heading for its port from all sides, or as one convoy, to arrive together.
    Traffic(const Trial& trial, int count, bool convoy, std::uint64_t seed);

    void step();
    /// Flies until every ship that can has ended its flight, or until that has taken far too long.
    void finish();
    /// The ship that has the port, or null.
    Caller* cleared();
    [[nodiscard]] int count(Verdict verdict) const;

    std::vector<Caller> callers;

private:
    [[nodiscard]] std::vector<ace_obstacle> seen_by(const Caller& caller) const;
    void find_collisions();

    Trial trial_;
    ace_queue queue_{};
    double now_ = 0;
};

}  // namespace host
