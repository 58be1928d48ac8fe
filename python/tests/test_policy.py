import csv
import importlib.util
import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from conftest import ROOT

import dockit
from dockit.gym import DISCRETE_ACTIONS, DockingEnv, DockingVectorEnv, baseline

FIELDS = ("outcome", "cause", "ticks", "scrapes", "through_slot")
survey = partial(dockit.survey, "close", seed=7, distance=(400, 700), angle=(0, 25), max_ticks=500)


def chase(observations):
    """Rolls the station into the vertical and pitches toward it. It docks, scrapes, crashes and stalls."""
    x, y, roll, pitch = observations[:, [0, 1, 15, 16]].T
    wanted_roll, wanted_pitch = np.clip(-4 * x * np.sign(y), -0.5, 0.5), np.clip(-4 * y, -0.8, 0.8)
    slow = observations[:, 14] > np.where(observations[:, 4] > 0, 0.1, 0.2)
    keys = [~slow & (observations[:, 14] < 0.1), slow, roll < wanted_roll - 0.06, roll > wanted_roll + 0.06]
    return np.stack([*keys, pitch > wanted_pitch + 0.1, pitch < wanted_pitch - 0.1], axis=1)


def verdict(flight):
    return tuple(getattr(flight, field) for field in FIELDS)


@pytest.mark.parametrize("game", ["disc", "nes", "electron"])
def test_each_row_of_a_policys_survey_is_the_flight_flown_alone(game):
    found = survey(1500, pilot=chase, game=game, first_flight=5)  # More flights than fly at once.
    assert found.rows["flight"].tolist() == list(range(5, 1505))
    assert found.summary["ticks"] == found.rows["ticks"].sum() == found.summary["phase_ticks"]["manual"]
    assert [verdict(found.replay(flight)) for flight in range(5, 1505)] == found.rows[list(FIELDS)].tolist()
    alone = dockit.fly(
        population="close", seed=7, flight=9, distance=(400, 700), angle=(0, 25), max_ticks=500, game=game, pilot=chase
    )
    assert alone.scenario == found.replay(9).scenario
    if game == "disc":
        assert 0 < found.summary["through_slot"] < found.outcomes["docked"]
        assert min(found.summary["scraped"], found.outcomes["crashed"], found.outcomes["timeout"]) > 0


def test_a_story_names_the_policy():
    flight = dockit.fly("front", pilot=chase, max_ticks=50)
    for story in (flight.story, pickle.loads(pickle.dumps(flight)).story, survey(2, pilot=chase).replay(0).story):
        assert "flown by chase" in story
        assert "by hand" not in story


def test_a_policy_sees_what_the_environment_shows():
    env = DockingEnv(max_episode_steps=300)
    observation, _ = env.reset(options={"scenario": "side"})
    over = False
    while not over:
        observation, _, terminated, truncated, _ = env.step(chase(observation[np.newaxis])[0])
        over = terminated or truncated
    assert dockit.fly("side", pilot=chase, max_ticks=300).last == env.game_state()


def test_a_random_policy_replays_from_its_keys_after_pickling():
    random = np.random.default_rng(0)
    found = survey(200, pilot=lambda observations: random.integers(27, size=len(observations)))
    found = pickle.loads(pickle.dumps(found))
    assert [verdict(found.replay(flight)) for flight in range(200)] == found.rows[list(FIELDS)].tolist()
    assert found.summary["pilot"] == "policy"


def test_totals_alone_keep_the_keys_of_the_flights_that_they_cite():
    totals = survey(300, pilot=chase, per_flight=False)
    cited = {
        example["flight"]: (cause, example["command"])
        for cause, some in totals.summary["examples"].items()
        for example in some
    }
    assert cited
    for flight, (cause, command) in cited.items():
        assert (totals.replay(flight).cause, command) == (cause, f"survey.replay({flight})")
    with pytest.raises(dockit.InputError, match="no keys for flight"):
        totals.replay(min(set(range(300)) - cited.keys()))


def test_an_executor_and_the_lanes_leave_the_result_alone():
    fly = partial(survey, 4500, pilot=chase, max_ticks=120)
    with ThreadPoolExecutor(2) as executor:
        in_parts = fly(executor=executor)
    whole = fly(target="scalar")
    assert in_parts == whole
    assert in_parts.replay(4400).scenario == whole.replay(4400).scenario


def test_a_policy_is_named_beside_the_built_in_pilots():
    found = survey(200, pilot=chase)
    assert "Survey of disc, chase" in str(found)
    found.save_csv("rows.csv")
    with open("rows.csv") as file:
        assert {row["pilot"] for row in csv.DictReader(file)} == {"chase"}
    beside = dockit.plot_surveys([found, survey(200)])
    assert beside.rgb().shape[1] > found.plot().rgb().shape[1]


@pytest.mark.parametrize(("name", "shown"), [("PPO v2", "PPO v2"), ("ppo-1.5", "ppo-1.5"), ("ace", "ace policy")])
def test_a_policys_name_is_kept_or_refused(name, shown):
    policy = partial(chase)
    policy.__name__ = name
    assert survey(1, pilot=policy).summary["pilot"] == shown
    policy.__name__ = f'{name},"'
    with pytest.raises(dockit.InputError, match="__name__"):
        survey(1, pilot=policy)


def test_a_policys_flight_is_saved_for_the_cockpit_and_filmed():
    flight = dockit.fly("traffic", pilot=chase, max_ticks=60)
    flight.save_scenario("mine.json")
    assert json.loads(Path("mine.json").read_text())["keys"]
    assert dockit.fly("mine.json").last == flight.last != dockit.fly("traffic", pilot="manual", max_ticks=60).last
    flight.save_gif("mine.gif", size=(160, 120), warp=20)
    assert Path("mine.gif").read_bytes()[:10] == b"GIF89a\xa0\x00\x78\x00"


def test_many_flights_share_each_call():
    sizes = []

    def counted(observations):
        sizes.append(len(observations))
        return chase(observations)

    names = ["front", "side", "behind"]
    flights = dockit.fly_many(names, pilot=counted, max_ticks=50)
    assert sizes == [3] * 50
    assert [flight.last for flight in flights] == [dockit.fly(name, pilot=chase, max_ticks=50).last for name in names]


def test_a_policys_baseline_is_its_surveys_flights():
    scores = baseline(
        chase, 200, seed=7, actions="discrete", population="close", distance=(400, 700), angle=(0, 25), max_ticks=500
    )
    fields = ["outcome", "cause", "ticks", "through_slot"]
    assert scores[fields].tolist() == survey(200, pilot=chase).rows[fields].tolist()


def test_a_baselines_return_is_the_sum_of_the_environments_rewards():
    task = {"population": "close", "distance": (400, 700), "angle": (0, 25), "max_ticks": 500}
    envs = DockingVectorEnv(200, **task)
    observations, _ = envs.reset(seed=7)
    returns, flying = np.zeros(200), np.ones(200, bool)
    while flying.any():
        observations, rewards, terminated, truncated, _ = envs.step(chase(observations))
        returns += flying * rewards
        flying &= ~(terminated | truncated)
    np.testing.assert_allclose(baseline(chase, 200, seed=7, **task)["return"], returns, atol=1e-5)


def test_discrete_actions_fly_as_their_keys():
    for action in (5, 16.0, 26):
        by_number = dockit.fly("front", pilot=lambda seen, action=action: [action], max_ticks=20)
        by_keys = dockit.fly("front", pilot=lambda seen, action=action: DISCRETE_ACTIONS[[int(action)]], max_ticks=20)
        assert by_number.scenario == by_keys.scenario


@pytest.mark.parametrize(
    ("policy", "message"),
    [
        (lambda seen: None, "shape"),
        (lambda seen: np.zeros((1, 6)), r"shape \(1, 6\) for 10"),
        (lambda seen: np.full((10, 6), 0.5), "0 or 1"),
        *((lambda seen, value=value: np.full(10, value), "0 to 26") for value in (27, 1.5, np.nan)),
        (lambda seen: seen[:, 0] > 0, "0 to 26"),
    ],
)
def test_other_answers_are_refused(policy, message):
    with pytest.raises(dockit.InputError, match=message):
        survey(10, pilot=policy)


def test_a_policys_own_exception_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        survey(10, pilot=lambda seen: 1 / 0)


def test_the_training_example_learns():
    spec = importlib.util.spec_from_file_location("train", ROOT / "examples" / "train_pilot" / "train.py")
    example = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(example)
    found = dockit.survey("close", 200, seed=example.TEST_SEED, pilot=example.train(rounds=3), max_ticks=2000)
    assert found.summary["through_slot"] > 100
