#!/bin/bash
# Times the commands that read and write files, on a small and a large input each, and prints a Markdown table.
# Usage: bench/commands.sh [DOCKIT]    It needs GNU time and about 1 GB of temporary space.
# A time is the best of several runs. CPU time is that of all threads.
set -euo pipefail

dockit=$(realpath "$(command -v "${1:-dockit}")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# measure RUNS LABEL ARGUMENTS...
measure() {
    local runs=$1 label=$2 TIMEFORMAT='%R %U %S'
    shift 2
    for ((run = 0; run < runs; ++run)); do
        { time "$dockit" "$@" >/dev/null; } 2>&1
    done >timings
    command time -f %M -o memory "$dockit" "$@" >/dev/null
    awk -v label="$label" -v kilobytes="$(<memory)" '
        NR == 1 || $1 < wall { wall = $1 }
        NR == 1 || $2 + $3 < cpu { cpu = $2 + $3 }
        END { printf "| %s | %.0f | %.0f | %.0f |\n", label, 1000 * wall, 1000 * cpu, kilobytes / 1024 }' timings
}

for flight in {0..999}; do
    "$dockit" fly --population near --seed 2718 --flight "$flight" --max-ticks 0 --trace -
done | sed 's/"max_ticks":0/"max_ticks":20000/' >1k.jsonl
for _ in {1..100}; do cat 1k.jsonl; done >100k.jsonl
for _ in {1..10}; do cat 100k.jsonl; done >1m.jsonl
long=(--altitude 100000 --heading away --pilot manual --speed 1)

echo '| Command and input | Wall, ms | CPU, ms | Memory, MB |'
echo '|---|---:|---:|---:|'
measure 20 '`fly`: the default scenario' fly
measure 2 '`fly`: 8,000,000 ticks' fly "${long[@]}" --max-ticks 8000000
measure 5 '`fly`: 1,000 `near` stories' fly 1k.jsonl
measure 5 '`fly --json`: 1,000 `near` scenarios' fly --json 1k.jsonl
measure 2 '`fly --json`: 100,000' fly --json 100k.jsonl
measure 1 '`fly --json`: 1,000,000' fly --json 1m.jsonl
measure 20 '`fly --trace`: the default scenario' fly --trace short.jsonl
measure 3 '`fly --trace`: 200,000 ticks by the station' fly side --game article --max-ticks 200000 --trace long.jsonl
measure 20 '`verify`: the default scenario' verify short.jsonl
measure 3 '`verify`: 200,000 ticks by the station' verify long.jsonl
measure 10 '`compare`: the default scenario' compare
measure 2 '`compare`: 1,000,000 ticks of each game' compare "${long[@]}" --max-ticks 1000000
measure 20 '`zone`' zone
measure 20 '`games`' games
measure 20 '`scenarios`' scenarios
