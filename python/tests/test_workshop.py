import gzip
import json
import pickle
from functools import partial
from types import MappingProxyType

import numpy as np
import pytest

import dockit
from dockit.gym import DockingEnv, baseline

TUNING = {"docking_point": 24, "avoid_station": True}


def test_recorded_flights_of_the_patched_program_match(recordings):
    path = recordings / "tuned" / "disc.jsonl.gz"
    for line in gzip.decompress(path.read_bytes()).splitlines()[::10]:
        scenario = json.loads(line)
        flight = dockit.fly(scenario, tuning=scenario.pop("tuning"))
        assert (flight.outcome, flight.ticks) == (scenario["expect"]["outcome"], scenario["expect"]["ticks"])


def test_a_tuning_is_carried_by_flights_and_their_files():
    flight = dockit.fly("behind", tuning=MappingProxyType(TUNING))
    assert (dockit.fly("behind").outcome, flight.outcome) == ("crashed", "docked")
    flight.save_trace("trace.jsonl")
    for same in (
        dockit.fly("trace.jsonl"),
        pickle.loads(pickle.dumps(flight)),
        *dockit.fly_many(["behind"], tuning=TUNING),
    ):
        assert (same.scenario["tuning"], same.last) == (TUNING, flight.last)


def test_a_survey_keeps_the_tuning_that_it_was_given():
    tuning = dict(TUNING)
    tuned = dockit.survey("close", 500, max_ticks=5000, tuning=tuning)
    tuning["docking_point"] = 8
    assert tuned.outcomes["crashed"] < dockit.survey("close", 500, max_ticks=5000).outcomes["crashed"]
    assert tuned.replay(7).scenario["tuning"] == TUNING
    assert (
        baseline("classic", 500, population="close", max_ticks=5000, tuning=TUNING)["ticks"].tolist()
        == tuned.rows["ticks"].tolist()
    )


def test_an_environment_and_a_policy_take_a_tuning():
    env = pickle.loads(pickle.dumps(DockingEnv(tuning=MappingProxyType(TUNING))))
    env.reset(options={"scenario": "side"})
    env.step([0] * 6)
    flight = dockit.fly("side", pilot=lambda seen: [0], max_ticks=1, tuning=TUNING)
    assert (flight.last, flight.scenario["tuning"]) == (env.game_state(), TUNING)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tuning": {"docking_piont": 8}}, "docking_point"),
        ({"tuning": {"docking_point": 10**6}}, "docking_point"),
        ({"tuning": {"docking_point": 8.5}}, "docking_point"),
        ({"tuning": {"docking_point": True}}, "docking_point.*not a number"),
        ({"tuning": {"docking_point": np.nan}}, "docking_point"),
        ({"tuning": {"docking_point": 8, "Docking_Point": 10}}, "twice"),
        ({"tuning": "docking_point=8"}, "dictionary"),
        ({"tuning": {"min_approach": 30}, "approach_cone": 20}, "approach_cone"),
    ],
)
@pytest.mark.parametrize("call", [dockit.fly, dockit.survey, DockingEnv])
def test_a_bad_tuning_is_refused_by_name(call, options, message):
    with pytest.raises(dockit.InputError, match=message):
        call(**options)


def test_the_table_gives_each_games_own_values_and_their_ranges():
    assert (dockit.constants()["direction_shift"].value, dockit.constants("nes")["speed_cap"].routine) == (9, "DOKEY")
    assert any(dockit.constants(game) != dockit.constants() for game in dockit.GAMES)
    own = {name: constant.value for name, constant in dockit.constants().items()}
    assert dockit.fly("side", tuning=own).last == dockit.fly("side").last
    for name, constant in dockit.constants().items():
        dockit.fly(max_ticks=0, tuning={name: constant.high})
        with pytest.raises(dockit.InputError, match=name):
            dockit.fly(max_ticks=0, tuning={name: constant.high + constant.step})


def test_cures_and_pokes():
    assert dockit.fly("behind", tuning=dockit.CURES["go_round"]).outcome == "docked"
    assert dockit.pokes({"speed_cap": 39}) == {0x44DE: 39, 0x44E2: 39}
    with pytest.raises(dockit.InputError, match="avoid_station"):
        dockit.pokes(TUNING)


def test_a_sweep_is_a_survey_for_each_tuning():
    options = {"seed": 3, "max_ticks": 2000}
    swept = dockit.sweep(
        {"docking_point": (8, 24, 16), "speed_cap": (22, 23)}, "close", 100, tuning={"sights": 5}, **options
    )
    assert [(each["docking_point"], each["speed_cap"], each["sights"]) for each in swept.tunings] == [
        (8, 22, 5),
        (8, 23, 5),
        (24, 22, 5),
        (24, 23, 5),
    ]
    assert swept.surveys[2] == dockit.survey("close", 100, tuning=swept.tunings[2], per_flight=False, **options)
    assert str(pickle.loads(pickle.dumps(swept))).startswith("Sweep of docking_point")
    assert swept._repr_png_().startswith(b"\x89PNG")
    assert len(dockit.sweep({"dead_zone": None}, "close", 10, **options).surveys) == 12


@pytest.mark.parametrize(
    ("vary", "message"),
    [
        ({}, "one constant"),
        ("sights", "dictionary"),
        ({"sights": [1, 5, 9]}, "low, high"),
        ({"sights": (1, 99)}, "sights"),
    ],
)
def test_a_bad_sweep_is_refused(vary, message):
    with pytest.raises(dockit.InputError, match=message):
        dockit.sweep(vary)


def test_surveys_of_different_tunings_are_plotted_side_by_side():
    both = [dockit.survey("close", 100, max_ticks=2000, tuning=tuning) for tuning in (None, TUNING)]
    assert dockit.plot_surveys(both).rgb().shape[1] > both[0].plot().rgb().shape[1]


def test_a_search_is_repeatable_and_reports_on_the_surveys_flights():
    search = partial(dockit.tune, "close", 1000, changes=1, effort=0.005, seed=2)
    shares = []
    found = search(progress=lambda share, best: shares.append(share))
    assert found == search(threads=1)
    assert shares == sorted(shares) != []
    assert len(found.tuning) == 1
    assert found.summary["tuning"] == found.tuning
    assert found.summary["tuned"] == dockit.survey("close", 1000, seed=2, max_ticks=20_000, tuning=found.tuning).summary
    assert next(iter(found.tuning)) in str(found)
    with pytest.raises(ZeroDivisionError):
        search(progress=lambda share, best: 1 / 0)
