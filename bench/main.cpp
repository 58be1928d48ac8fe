/// \file
/// Runs the benchmarks. `--peer PROGRAM` first runs a program that prints its own rate as `Mticks/s=N`.

#include <benchmark/benchmark.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#include "peer.hpp"

namespace {

double measured_peer = 0;

/// The program's path reaches the shell as a variable, so it is never read as a command line.
double run_peer(const char* program) {
    setenv("DOCKIT_PEER", program, 1);
    std::FILE* output = popen("exec \"$DOCKIT_PEER\"", "r");
    if (output == nullptr) return 0;
    constexpr std::string_view label = "Mticks/s=";
    double rate = 0;
    for (char line[4096]; std::fgets(line, sizeof line, output) != nullptr;) {
        if (const char* found = std::strstr(line, label.data())) rate = std::strtod(found + label.size(), nullptr);
    }
    return pclose(output) == 0 ? rate : 0;
}

}  // namespace

double dockit::bench::peer_rate() { return measured_peer; }

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (argc == 3 && std::strcmp(argv[1], "--peer") == 0) {
        measured_peer = run_peer(argv[2]);
        if (!(measured_peer > 0)) {
            std::fprintf(stderr, "%s failed, or did not print its rate as Mticks/s=N\n", argv[2]);
            return 2;
        }
        benchmark::AddCustomContext("peer Mticks/s", std::to_string(measured_peer));
    } else if (argc > 1) {
        std::fputs("usage: ./run bench [--peer PROGRAM] [--benchmark_filter=REGEX]\n", stderr);
        return 2;
    }
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
}
