/// \file
/// Flights from outside: checking a trace, and importing the real game's memory.

#include <nanobind/stl/variant.h>

#include "dockit/memory_dump.hpp"
#include "options.hpp"
#include "text/verdict.hpp"

namespace dockit::python {
namespace {

/// A file, or the bytes that it would hold.
using Input = std::variant<nb::bytes, Path>;

std::unique_ptr<Source> open_input(const Input& input, std::string name_of_bytes) {
    if (const auto* path = std::get_if<Path>(&input)) return Source::from_file(path->string());
    const auto& bytes = std::get<nb::bytes>(input);
    return Source::from_text({bytes.c_str(), bytes.size()}, std::move(name_of_bytes));
}

/// For a reader that runs with the interpreter's lock released: Ctrl-C stops it at its next read.
class InterruptibleSource : public Source {
public:
    explicit InterruptibleSource(std::unique_ptr<Source> source) : Source(source->name()), source_(std::move(source)) {}

    std::string_view read() override {
        if (const nb::gil_scoped_acquire locked; PyErr_CheckSignals() != 0) throw nb::python_error();
        return source_->read();
    }

private:
    std::unique_ptr<Source> source_;
};

/// The fields of dockit.Verdict.
nb::dict verify_trace(const Input& trace, const Options& options, std::string_view how) {
    constexpr auto strictnesses = std::to_array<std::string_view>({"exact", "pinned", "tolerant"});
    const auto strictness = static_cast<Strictness>(choose(how, strictnesses, "strictness"));
    auto source = std::make_unique<InterruptibleSource>(open_input(trace, "trace"));
    const std::string file = source->name();
    const Verdict verdict = [&] {
        const nb::gil_scoped_release unlocked;
        return verify(std::move(source), options.overrides, strictness);
    }();

    nb::dict differences;
    for (const auto& [field, expected, found] : verdict.mismatch.value_or(Mismatch()).differences)
        differences[field.c_str()] = nb::make_tuple(expected, found);
    nb::dict errors;
    for (const auto& [field, error] : verdict.leeway.errors) errors[field.c_str()] = error.size;

    nb::dict fields;
    fields["ticks"] = verdict.ticks;
    fields["endings"] = verdict.endings;
    fields["wrong_tick"] = verdict.mismatch ? nb::cast(verdict.mismatch->tick) : nb::none();
    fields["differences"] = differences;
    fields["errors"] = errors;
    fields["text"] = text::verdict_text(verdict, strictness, file);
    return fields;
}

std::vector<std::string> import_dumps(const std::vector<Input>& dumps, const Path& path, const Options& options,
                                      bool force) {
    DumpImporter importer(options.overrides.game);
    for (std::size_t i = 0; i < dumps.size(); ++i)
        importer.add(std::make_unique<InterruptibleSource>(open_input(dumps[i], "dumps[" + std::to_string(i) + "]")));
    write_file(path.string(), importer.text(), dumps.size() > 1 ? FileKind::trace : FileKind::scenario, force);
    return importer.notes();
}

}  // namespace

void bind_checks(nb::module_& module) {
    module.def("verify", verify_trace);
    module.def("import_dumps", import_dumps);
}

}  // namespace dockit::python
