"""Prints the tables of docs/record.md. Usage: python3 bench/record.py [DOCKIT]"""

import json
import subprocess
import sys
from typing import Any

# The population, its flights and their limit in ticks.
SURVEYS = [("near", 200_000, 20_000), ("close", 200_000, 20_000), ("far", 50_000, 60_000), ("arrival", 20_000, 60_000)]
OUTCOME_COLUMNS = ["Docked clean", "Docked, scraped", "Crashed", "Hit the planet", "Timeout", "Through the slot"]


def survey(dockit: str, population: str, flights: int, max_ticks: int) -> list[dict[str, Any]]:
    options = f"--game all --seed 1984 --population {population} --flights {flights} --max-ticks {max_ticks} --json"
    output = subprocess.run([dockit, "survey", *options.split()], check=True, stdout=subprocess.PIPE).stdout
    return [json.loads(line) for line in output.splitlines()]


def row(result: dict[str, Any]) -> str:
    outcomes = result["outcomes"]
    counts = [outcomes["docked"] - result["scraped"], result["scraped"]]
    counts += [outcomes["crashed"], outcomes["hit_planet"], outcomes["timeout"], result["through_slot"]]
    shares = [f"{100 * count / result['flights']:.2f}" if count else "0" for count in counts]
    ticks = ["" if result[field] is None else f"{result[field]:,}" for field in ("median_ticks", "p95_ticks")]
    game = f"`{result['game']}`" + (" †" if result["coasts_to_zone"] else "")
    return "| " + " | ".join([game, *shares, *ticks]) + " |"


def main() -> None:
    dockit = sys.argv[1] if len(sys.argv) > 1 else "dockit"
    for population, flights, max_ticks in SURVEYS:
        print(f"## {population}\n\n{flights:,} flights a game, with a limit of {max_ticks:,} ticks.\n")
        print("| " + " | ".join(["Game", *OUTCOME_COLUMNS, "Median ticks", "95th percentile"]) + " |")
        print("|---|" + "---:|" * (len(OUTCOME_COLUMNS) + 2))
        print(*map(row, survey(dockit, population, flights, max_ticks)), sep="\n", end="\n\n", flush=True)


if __name__ == "__main__":
    main()
