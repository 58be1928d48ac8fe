#include "fleet/fleet.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <map>
#include <utility>

#include "dockit/tuning.hpp"
#include "fleet/block.hpp"
#include "flight/key_script.hpp"
#include "flight/verdict.hpp"
#include "scenario/starts.hpp"

namespace dockit {
namespace {

bool fits_lanes(const Scenario& scenario) {
    return scenario.start.ships.empty() && scenario.pilot == Pilot::classic && scenario.handovers.empty();
}

using Clock = std::int64_t;  ///< Ticks of a block.
constexpr Clock never = std::numeric_limits<Clock>::max();

/// At most one alarm for each lane.
class Alarms {
public:
    void set(std::size_t lane, Clock time) {
        times_[lane] = time;
        set_ |= only(lane);
        next_ = std::min(next_, time);
    }
    void cancel(std::size_t lane) { set_ &= ~only(lane); }
    /// None rings before this.
    [[nodiscard]] Clock next() const { return next_; }

    /// Gives the lanes whose time has come, and cancels their alarms.
    LaneSet ring(Clock now) {
        if (now < next_) return 0;
        const LaneSet were_set = std::exchange(set_, 0);
        next_ = never;
        for (LaneSet left = were_set; left != 0; left &= left - 1) {
            const int lane = std::countr_zero(left);
            if (times_[lane] > now) set(lane, times_[lane]);
        }
        return were_set & ~set_;
    }

private:
    std::array<Clock, Block::max_width> times_{};
    LaneSet set_ = 0;
    Clock next_ = never;
};

/// The block runs until some lane needs attention: its flight starts, ends or changes its keys.
class Fleet {
public:
    Fleet(const Orders& orders, const Rules& rules, std::string_view target)
        : orders_(orders), rules_(rules), block_(make_block(rules, orders.detail, target)), lanes_(block_->width()) {}

    bool fly() {
        for (std::size_t lane = 0; lane < lanes_.size(); ++lane) board(lane);
        for (;;) {
            const Clock next = std::min(launches_.next(), changes_.next());
            if (stopped()) return false;
            if (next == never) return true;
            if (flying_ == 0) now_ = next;

            Block::Run run = {static_cast<int>(std::min<Clock>(next - now_, Block::longest_run)), 0, 0, 0};
            if (run.ticks > 0) run = block_->run(run.ticks, flying_, awaiting_zone_);
            now_ += run.ticks;

            LaneSet due = run.ended | run.zoned | run.lost | launches_.ring(now_) | changes_.ring(now_);
            for (; due != 0; due &= due - 1) attend(std::countr_zero(due), run);
        }
    }

    /// The flights that lost their station, and so were not finished.
    [[nodiscard]] const std::vector<std::size_t>& lost() const { return lost_; }

private:
    struct Lane {
        std::size_t index = 0;
        State start;
        KeyScript script;
        int max_ticks = 0;
        Clock launch = 0;
    };

    bool stopped() { return stopped_ = stopped_ || (orders_.should_stop && orders_.should_stop()); }

    void attend(std::size_t lane, const Block::Run& run) {
        const bool ended = (run.ended & only(lane)) != 0;
        bool has_station = (run.zoned & only(lane)) != 0;
        if ((flying_ & only(lane)) == 0) has_station = launch(lane);

        if ((run.lost & only(lane)) != 0) {
            lost_.push_back(lanes_[lane].index);
            board(lane);
        } else if (ended || now_ - lanes_[lane].launch >= lanes_[lane].max_ticks) {
            finish(lane, ended);
            board(lane);
        } else {
            press_keys(lane, has_station);
        }
    }

    /// Gives the lane the next flight. It waits until its counter matches the others' modulo 32, so that they all
    /// re-square, recharge and test the zone on the same ticks and skip that work on the rest.
    void board(std::size_t lane) {
        block_->park(lane);
        flying_ &= ~only(lane);
        awaiting_zone_ &= ~only(lane);
        changes_.cancel(lane);
        while (next_index_ < orders_.count && !stopped()) {
            const std::size_t index = next_index_++;
            const Scenario scenario = orders_.scenario(index);
            if (!fits_lanes(scenario)) {
                fly_alone(index, scenario);
                continue;
            }
            Lane& flight = lanes_[lane];
            flight.index = index;
            flight.start = as_read_by(scenario.start, *scenario.game);
            flight.script = KeyScript(scenario);
            flight.max_ticks = scenario.max_ticks;
            flight.launch = now_ + (-(now_ + scenario.start.counter) & (ticks_between_tests - 1));
            launches_.set(lane, flight.launch);
            return;
        }
    }

    void fly_alone(std::size_t index, const Scenario& scenario) {
        Flight flight(scenario);
        while (!flight.over()) {
            flight.advance();
            if (flight.result().ticks % Block::longest_run == 0 && stopped()) return;
        }
        orders_.finished(index, flight.result());
    }

    /// Gives whether it starts with a station.
    bool launch(std::size_t lane) {
        block_->start(lane, lanes_[lane].start);
        flying_ |= only(lane);
        if (!lanes_[lane].script.in_zone().empty()) awaiting_zone_ |= only(lane);
        return lanes_[lane].start.station.has_value();
    }

    void press_keys(std::size_t lane, bool has_station) {
        Lane& flight = lanes_[lane];
        const auto tick = static_cast<int>(now_ - flight.launch);
        int until = std::min(flight.script.next_change(tick), flight.max_ticks);
        Keys held = flight.script.held(tick);
        if (has_station && (awaiting_zone_ & only(lane)) != 0) {
            awaiting_zone_ &= ~only(lane);
            held = held | flight.script.in_zone();
            until = tick + 1;
        }
        block_->hold(lane, held);
        changes_.set(lane, flight.launch + until);
    }

    void finish(std::size_t lane, bool ended) {
        const LaneLog log = block_->log(lane);
        result_.ticks = static_cast<int>(now_ - lanes_[lane].launch) - (ended ? 1 : 0);
        result_.scrapes = log.scrapes;
        std::copy(log.phase_ticks.begin(), log.phase_ticks.end(), result_.phase_ticks.begin());
        if (orders_.detail == Detail::states) {
            ended ? block_->get_before(lane, result_.last) : block_->get_after(lane, result_.last);
        }
        ended ? close(result_, ending_of(lane), log.strayed, rules_) : time_out(result_);
        orders_.finished(lanes_[lane].index, result_);
    }

    /// As much of the last tick's Step as explains how it ended the flight.
    Step ending_of(std::size_t lane) {
        const LaneStep report = block_->report(lane);
        Step ending;
        ending.outcome = report.outcome;
        if (report.touched) ending.contact.emplace();  // Only a failure needs its details.
        if (report.touched && report.outcome != Outcome::docked) {
            block_->get_after(lane, after_);
            ending.contact = {docking_test(after_, rules_), after_.station.value(), after_.player.speed,
                              report.scraped};
        }
        return ending;
    }

    const Orders& orders_;
    const Rules& rules_;
    std::unique_ptr<Block> block_;
    std::vector<Lane> lanes_;
    Clock now_ = 0;
    Alarms launches_;
    /// Of a flight's keys, or its time limit. These are many but seldom ring, so they are kept apart.
    Alarms changes_;
    LaneSet flying_ = 0;
    LaneSet awaiting_zone_ = 0;
    std::size_t next_index_ = 0;
    bool stopped_ = false;
    std::vector<std::size_t> lost_;
    Result result_;
    State after_;
};

}  // namespace

bool fly_fleet(const Orders& orders, const Rules& rules, std::string_view target) {
    // A tick of the widest lanes takes as long as three of one lane.
    constexpr std::size_t few = 2;
    Fleet fleet(orders, rules, target.empty() && orders.count <= few ? simd_targets().back() : target);
    if (!fleet.fly()) return false;
    const std::vector<std::size_t>& lost = fleet.lost();
    if (lost.empty()) return true;
    return fly_fleet({lost.size(), [&](std::size_t i) { return orders.scenario(lost[i]); },
                      [&](std::size_t i, const Result& result) { orders.finished(lost[i], result); },
                      orders.should_stop, Detail::outcomes},
                     rules, target);
}

std::vector<Result> fly(std::span<const Scenario> scenarios, std::string_view target,
                        const std::function<bool()>& should_stop) {
    // Lanes share one Rules. They fly no traffic, so of a scenario's settings only the constants part them.
    std::map<std::pair<const Rules*, Tuning>, std::vector<std::size_t>> groups;
    for (std::size_t i = 0; i < scenarios.size(); ++i)
        groups[{scenarios[i].game, Tuning::between(*scenarios[i].game, scenarios[i].rules())}].push_back(i);

    std::vector<Result> results(scenarios.size());
    for (const auto& group : groups) {
        const std::vector<std::size_t>& members = group.second;
        fly_fleet({members.size(), [&](std::size_t i) { return scenarios[members[i]]; },
                   [&](std::size_t i, const Result& result) { results[members[i]] = result; }, should_stop},
                  scenarios[members.front()].rules(), target);
    }
    return results;
}

}  // namespace dockit
