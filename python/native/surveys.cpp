/// \file
/// Plans, surveys and their reports.

#include "classic/refusal.hpp"
#include "findings.hpp"
#include "options.hpp"
#include "plots/plots.hpp"
#include "replay.hpp"

namespace dockit::python {
namespace {

Findings fly_survey(const Plan& plan, std::uint64_t first, std::uint64_t count, bool per_flight, const Options& how) {
    return interruptibly([&](const auto& should_stop) {
        Findings found;
        SurveyOptions options = how.speed;
        options.should_stop = should_stop;
        if (per_flight) {
            found.rows.reserve(count);
            options.on_rows = [&](auto rows) { found.rows.insert(found.rows.end(), rows.begin(), rows.end()); };
        }
        found.tally = survey(plan, {first, count}, options);
        return found;
    });
}

void extend(Findings& findings, const Findings& later) {
    findings.tally += later.tally;
    findings.rows.insert(findings.rows.end(), later.rows.begin(), later.rows.end());
    for (const auto& [flight, tape] : later.recordings.tapes()) findings.recordings.add(flight, tape);
    findings.trim_recordings();
}

// Pickling

template <class AnyTally>
auto fields(AnyTally& t) {
    return std::tie(t.flights, t.ticks, t.outcomes, t.causes, t.scraped, t.through_slot, t.phase_ticks, t.docking_ticks,
                    t.examples);
}

template <class... Fields>
std::tuple<Fields...> copies(const std::tuple<Fields&...>& references);

using Pickled =
    std::tuple<decltype(copies(fields(std::declval<Tally&>()))), nb::bytes, std::map<std::uint64_t, nb::bytes>>;

Pickled pickle(const Findings& findings) {
    std::map<std::uint64_t, nb::bytes> tapes;
    for (const auto& [flight, tape] : findings.recordings.tapes()) tapes.emplace(flight, to_bytes(tape.runs()));
    return {fields(findings.tally), to_bytes(findings.rows), tapes};
}

void unpickle(Findings* self, const Pickled& pickled) {
    const auto& [tally, rows, tapes] = pickled;
    Findings findings = {{}, from_bytes<Row>(rows), {}};
    fields(findings.tally) = tally;
    for (const auto& [flight, runs] : tapes) findings.recordings.add(flight, Tape(from_bytes<Tape::Run>(runs)));
    new (self) Findings(std::move(findings));
}

// Results

/// The command cannot fly a policy.
std::string replay_call(const Plan& plan, std::uint64_t flight) {
    return plan.policy.empty() ? cli::replay_command(plan, flight) : "survey.replay(" + std::to_string(flight) + ")";
}

Scenario as_flown(const Surveyed& survey, std::uint64_t flight) {
    if (survey.plan.policy.empty()) return draw(survey.plan, flight);
    const auto& tapes = survey.findings->recordings.tapes();
    if (!tapes.contains(flight)) {
        refuse("flight", "the survey holds no keys for flight ", flight,
               ". To ask the policy for them, give `population`, `seed` and `flight` to dockit.fly");
    }
    return tapes.at(flight).played_in(draw(survey.plan, flight));
}

nb::dict columns(const Surveyed& survey) {
    const std::vector<Row>& rows = survey.rows();
    nb::dict columns;
    columns["flight"] = column(rows, &Row::flight);
    columns["distance"] = column(rows, [](const Row& row) { return row.origin.distance; });
    columns["angle"] = column(rows, [](const Row& row) { return row.origin.angle; });
    columns["speed"] = column(rows, [](const Row& row) { return row.origin.speed; });
    columns["outcome"] = column(rows, &Row::outcome);
    columns["cause"] = column(rows, &Row::cause);
    columns["ticks"] = column(rows, &Row::ticks);
    columns["scrapes"] = column(rows, &Row::scrapes);
    columns["through_slot"] = column(rows, &Row::through_slot);
    return columns;
}

void save_csv(const Surveyed& survey, const Path& path, bool force) {
    constexpr std::size_t rows_per_write = 4096;
    std::span<const Row> left = survey.rows();
    OutputFile file(path.string(), FileKind::csv, force);
    file.write(text::csv_header(survey.plan));
    while (!left.empty()) {
        const auto rows = left.first(std::min(left.size(), rows_per_write));
        file.write(text::csv_rows(survey.plan, rows));
        left = left.subspan(rows.size());
    }
    file.commit();
}

void save_report(const Surveyed& survey, const Path& path, bool force) {
    write_file(path.string(), plots::report_page(std::array{survey.record()}, std::array{survey.map()}, replay_call),
               FileKind::page, force);
}

}  // namespace

void bind_surveys(nb::module_& module) {
    module.attr("DEFAULT_FLIGHTS") = default_flights;
    module.attr("MOST_FLIGHTS") = most_flights;
    nb::class_<Plan>(module, "Plan").def_rw("policy", &Plan::policy).def("draw", draw).def("survey", fly_survey);

    nb::class_<Findings>(module, "Findings")
        .def(nb::init<>())
        .def("extend", extend)
        .def(
            "__eq__", [](const Findings& a, const Findings& b) { return a.tally == b.tally && a.rows == b.rows; },
            nb::is_operator())
        .def("__getstate__", pickle)
        .def("__setstate__", unpickle);

    constexpr std::size_t findings_argument = 4;
    nb::class_<Surveyed>(module, "Surveyed")
        .def(nb::init<Plan, std::uint64_t, const Findings*>(), nb::keep_alive<1, findings_argument>())
        .def("json", [](const Surveyed& survey) { return text::survey_json(survey.record(), replay_call); })
        .def("text", [](const Surveyed& survey) { return text::survey_text(std::array{survey.record()}, replay_call); })
        .def("as_flown", as_flown)
        .def("columns", columns)
        .def("save_csv", save_csv, Unlocked())
        .def("save_report", save_report, Unlocked());
}

}  // namespace dockit::python
