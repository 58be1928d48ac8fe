#include "recordings.hpp"

#include <zlib.h>

#include <cmath>
#include <filesystem>
#include <nlohmann/json.hpp>

namespace dockit {
namespace {

std::ostream& operator<<(std::ostream& out, const Body& body) {
    for (const Vector& v : {body.position, body.nose, body.roof, body.side})
        out << '(' << v.x << ' ' << v.y << ' ' << v.z << ") ";
    return out << body.roll << ' ' << body.pitch;
}

using Json = nlohmann::ordered_json;

std::string path_of(const std::string& name) { return DOCKIT_RECORDINGS "/" + name + ".jsonl.gz"; }

std::vector<Json> lines_of(const std::string& name) {
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path_of(name).c_str(), "rb"), gzclose);
    if (!file) throw std::runtime_error("no recording " + name);
    std::vector<Json> lines;
    std::string line(1 << 20, '\0');
    while (gzgets(file.get(), line.data(), static_cast<int>(line.size())) != nullptr)
        lines.push_back(Json::parse(line.c_str()));
    return lines;
}

Signed number(const Json& json) {
    const auto value = json.get<double>();
    return Signed::from_parts(std::signbit(value), static_cast<int>(std::abs(value)));
}

template <class E>
E choice(const Json& json) {
    return choose<E>(json.get<std::string>(), "name");
}

Vector vector(const Json& json) { return {number(json.at(0)), number(json.at(1)), number(json.at(2))}; }

Body body(const Json& json) {
    return {vector(json.at("position")), vector(json.at("nose")), vector(json.at("roof")),
            vector(json.at("side")),     number(json.at("roll")), number(json.at("pitch"))};
}

State state(const Json& json) {
    const Json& player = json.at("player");
    State state = {json.at("counter"),
                   {player.at("speed"), player.at("roll"), player.at("pitch"), player.at("autopilot"),
                    player.at("fore_shield"), player.at("aft_shield"), player.at("energy")},
                   body(json.at("planet"))};
    if (const Json& station = json.at("station"); !station.is_null())
        state.station = Station{body(station), station.at("hostile")};
    for (const Json& ship : json.value("ships", Json::array())) {
        state.ships.push_back({body(ship), ship.at("speed"), ship.at("acceleration"), ship.at("top_speed")});
    }
    return state;
}

Keys keys(const Json& json) {
    Keys held;
    for (const Json& key : json) held.set(choice<Key>(key));
    return held;
}

void flatten(const Json& json, std::vector<Signed>& numbers) {
    if (json.is_number()) numbers.push_back(number(json));
    if (json.is_boolean()) numbers.emplace_back(json.get<bool>() ? 1 : 0);
    if (json.is_string()) numbers.emplace_back(static_cast<int>(choice<Phase>(json)));
    if (!json.is_structured()) return;
    for (const Json& part : json) flatten(part, numbers);
}

}  // namespace

std::ostream& operator<<(std::ostream& out, Signed number) {
    return out << (number.minus() ? "-" : "") << number.magnitude();
}

std::ostream& operator<<(std::ostream& out, const State& state) {
    const Player& p = state.player;
    out << "\ncounter " << state.counter << ", player";
    for (const int value : {p.speed, p.roll, p.pitch, p.autopilot ? 1 : 0, p.fore_shield, p.aft_shield, p.energy})
        out << ' ' << value;
    out << "\nplanet " << state.planet;
    if (state.station) out << "\nstation " << *state.station << ' ' << state.station->hostile;
    for (const Ship& ship : state.ships)
        out << "\nship " << ship << ' ' << ship.speed << ' ' << ship.acceleration << ' ' << ship.top_speed;
    return out;
}

std::vector<std::string> recordings::versions() {
    return {"cassette", "electron", "disc", "6502sp", "master", "c64", "apple", "nes"};
}

std::vector<recordings::RecordedFlight> recordings::flights(const std::string& version, const std::string& folder) {
    std::vector<RecordedFlight> flights;
    const std::string recording = folder + "/" + version;
    for (const Json& line : lines_of(recording)) {
        Scenario scenario = {line.at("name"), find_game(line.at("game").get<std::string>()), line.at("max_ticks"),
                             state(line.at("start"))};
        for (const Json& press : line.value("keys", Json::array())) {
            scenario.keys.push_back(
                {choice<Key>(press.at("key")), press.value("from", 0), press.value("to", 0), press.contains("when")});
        }
        if (line.contains("npc_docking")) scenario.npc_docking = choice<NpcDocking>(line.at("npc_docking"));
        if (line.contains("approach_cone")) scenario.approach_cone = line.at("approach_cone").get<double>();
        const Json tuning = line.value("tuning", Json::object());
        for (const auto& [constant, value] : tuning.items()) scenario.tuning.set(constant, value.get<int>());
        const Json& expect = line.at("expect");
        flights.push_back({scenario, choice<Outcome>(expect.at("outcome")), expect.at("ticks"), expect.at("scrapes"),
                           state(expect.at("last"))});
    }
    return flights;
}

std::vector<recordings::RecordedStep> recordings::steps(const std::string& version) {
    std::vector<RecordedStep> steps;
    for (const Json& line : lines_of("steps/" + version)) {
        steps.push_back({state(line.at("before")), keys(line.at("keys")), Outcome::flying, state(line.at("after"))});
    }
    const std::string chords = "routines/" + version + "_chord";
    if (!std::filesystem::exists(path_of(chords))) return steps;
    for (const Json& line : lines_of(chords)) {
        const Json& in = line.at("in");
        const Json& out = line.at("out");
        const bool ended = !out.at("outcome").is_null();
        steps.push_back({state(in.at("before")), keys(in.at("keys")),
                         ended ? choice<Outcome>(out.at("outcome")) : Outcome::flying,
                         state(ended ? in.at("before") : out.at("after"))});
    }
    return steps;
}

std::vector<recordings::RoutineVector> recordings::routine(const std::string& name) {
    std::vector<RoutineVector> vectors;
    for (const Json& line : lines_of("routines/" + name)) {
        RoutineVector& vector = vectors.emplace_back();
        for (const auto& field : line.at("in").items()) flatten(field.value(), vector.in[field.key()]);
        flatten(line.at("out"), vector.out);
    }
    return vectors;
}

}  // namespace dockit
