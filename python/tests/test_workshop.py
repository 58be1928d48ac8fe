import gzip
import json
import pickle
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
