"""Times each Python call on a small and a large input, in CPU time on one thread.

Run it where the wheel is installed, such as with build/python/env/bin/python after `./run test python`.
"""

import copy
import itertools
import tempfile
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import dockit
from dockit.gym import DockingEnv, DockingVectorEnv, baseline


def report(name: str, call: Callable[[], object], count: int = 0, unit: str = "") -> None:
    """Prints the best of three timings, and the rate if one call does `count` of something."""
    timer = timeit.Timer(call, timer=time.process_time)
    calls, first = timer.autorange()
    seconds = min(first, *timer.repeat(2, calls)) / calls
    rate = f"{count / seconds:14,.0f} {unit}/s" if count else ""
    print(f"{name:48} {seconds * 1e3:10.4f} ms {rate}", flush=True)


def time_flight(name: str, folder: Path) -> None:
    flight = dockit.fly(name)
    label = f"{name}, {flight.ticks:,} ticks"
    report(f"fly: {label}", lambda: dockit.fly(name), flight.ticks, "ticks")
    report(f"fly and trace: {label}", lambda: dockit.fly(name).trace, flight.ticks, "ticks")
    report(f"fly and story: {label}", lambda: dockit.fly(name).story)
    report(f"save_trace: {label}", lambda: flight.save_trace(folder / "trace.jsonl"), flight.ticks, "ticks")
    report(f"verify: {label}", lambda: dockit.verify(folder / "trace.jsonl"), flight.ticks, "ticks")
    report(f"plot as SVG: {label}", lambda: flight.plot().svg())
    report(f"plot as PNG: {label}", lambda: flight.plot().png())
    report(f"zone_plot as PNG: {label}", lambda: flight.zone_plot().png())
    report(f"render the last tick: {label}", lambda: flight.render(flight.ticks).rgb())


def time_fly_many(count: int) -> None:
    scenarios = [dockit.fly(population="near", flight=i, max_ticks=0).scenario for i in range(count)]
    report(f"fly_many: {count:,} dictionaries", lambda: dockit.fly_many(scenarios, max_ticks=20_000), count, "flights")


def time_survey(count: int, folder: Path) -> None:
    fly = partial(dockit.survey, "near", count, seed=11, max_ticks=20_000, threads=1)
    survey = fly()
    report(f"survey: {count:,} flights", fly, count, "flights")
    report(f"rows: {count:,} flights", lambda: copy.copy(survey).rows, count, "rows")
    report(f"crash map as PNG: {count:,} flights", lambda: survey.plot().png())
    report(f"save_csv: {count:,} flights", lambda: survey.save_csv(folder / "rows.csv"), count, "rows")
    report(f"save_report: {count:,} flights", lambda: survey.save_report(folder / "report.html"))


def no_keys(observations: NDArray[np.float32]) -> NDArray[np.bool_]:
    return np.zeros((len(observations), 6), np.bool_)


def by_signs(observations: NDArray[np.float32]) -> NDArray[np.bool_]:
    """Its keys change often, so it has the most to record."""
    return observations[:, 4:10] > 0


def time_policy(policy: dockit.Policy, count: int) -> None:
    fly = partial(dockit.survey, "near", count, seed=11, max_ticks=2000, pilot=policy)
    report(f"survey by {policy.__name__}: {count:,} flights", fly, fly().summary["ticks"], "ticks")


def time_recorded_flight(name: str, folder: Path) -> None:
    fly = partial(dockit.fly, name, pilot=by_signs, max_ticks=2000)
    report(f"fly by a policy: {name}", fly, fly().ticks, "ticks")
    flight = dockit.fly(name)
    report(f"save_gif: {name}, {flight.ticks:,} ticks", lambda: flight.save_gif(folder / "flight.gif"))


def time_workshop(count: int) -> None:
    sweep = partial(dockit.sweep, {"docking_point": (8, 26)}, "near", count, seed=11, max_ticks=20_000, threads=1)
    report(f"sweep: 10 values of {count:,} flights", sweep, 10 * count, "flights")


def time_single_env() -> None:
    env = DockingEnv(render_mode="rgb_array")
    env.reset(seed=11)
    action = np.zeros(6, np.int8)

    def step() -> None:
        if any(env.step(action)[2:4]):
            env.reset()

    report("DockingEnv.step", step, 1, "steps")
    report("DockingEnv.reset", env.reset)
    report("DockingEnv.reset to a scenario", lambda: env.reset(options={"scenario": "side"}))
    report("DockingEnv, deepcopy", lambda: copy.deepcopy(env))
    report("DockingEnv.render", env.render)
    for pilot, count in itertools.product(("classic", "ace"), (10, 2000)):
        report(f"baseline: {pilot}, {count:,} episodes", partial(baseline, pilot, count), count, "episodes")


def time_vector_env(size: int, game: str = "disc", population: str = "near") -> None:
    """Random keys, and episodes short enough that resets count."""
    envs = DockingVectorEnv(size, game=game, population=population, max_ticks=1000)
    envs.reset(seed=11)
    actions = itertools.cycle(np.random.default_rng(11).integers(2, size=(61, size, 6), dtype=np.int8))
    report(f"vector step: {size:,}, {game}, {population}", lambda: envs.step(next(actions)), size, "steps")
    if (game, population) == ("disc", "near"):
        report(f"vector ace_actions: {size:,}", envs.ace_actions, size, "actions")
        report(f"vector reset: {size:,}", lambda: envs.reset(seed=11), size, "resets")
        report(f"vector deepcopy: {size:,}", lambda: copy.deepcopy(envs), size, "environments")


def main() -> None:
    time_single_env()
    for size in (16, 1024, 65_536):
        time_vector_env(size)
    for game, population in (("disc", "close"), ("disc", "far"), ("nes", "near"), ("nes", "arrival")):
        time_vector_env(1024, game, population)
    for policy, count in itertools.product((no_keys, by_signs), (100, 10_000)):
        time_policy(policy, count)
    for count in (100, 10_000):
        time_workshop(count)
    with tempfile.TemporaryDirectory() as folder:
        for name in ("front", "arrival"):
            time_flight(name, Path(folder))
            time_recorded_flight(name, Path(folder))
        for count in (10, 10_000):
            time_fly_many(count)
        for count in (100, 100_000):
            time_survey(count, Path(folder))


if __name__ == "__main__":
    main()
