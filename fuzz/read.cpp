// Gives any bytes to the readers. Each must refuse them with a message fit for a terminal, or give something that
// survives being written and read again.
#include <cstdint>

#include "dockit/format.hpp"
#include "expect.hpp"

namespace {

using namespace dockit;

template <class Read>
void attempt(Read read) {
    try {
        read();
    } catch (const InputError& error) {
        expect(printable(error.what()) == error.what(), "a message is safe in a terminal");
        expect(error.where().line != 0, "a message names its line");
    }
}

std::vector<Scenario> scenarios_in(std::string_view text) {
    std::vector<Scenario> scenarios;
    attempt([&] {
        for (ScenarioReader reader(Source::from_text(text)); reader.next();) scenarios.push_back(reader.scenario());
    });
    return scenarios;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    for (const Scenario& scenario : scenarios_in(text)) {
        expect(read_scenario(to_json(scenario)) == scenario, "a scenario survives saving and loading");
    }
    attempt([&] { read_state(text, default_game()); });
    attempt([&] { verify(Source::from_text(text)); });
    attempt([&] { verify(Source::from_text(text), {}, Strictness::tolerant); });
    return 0;
}
