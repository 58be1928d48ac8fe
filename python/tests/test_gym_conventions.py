"""What Gymnasium's users expect of any environment."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest

import dockit
from dockit.gym import DISCRETE_ACTIONS, DockingEnv, DockingVectorEnv

ID = "dockit/Docking-v1"
ADRIFT = {"place": {"altitude": 1e6, "heading": "across", "speed": 1}}


def steps_until_cut(env, action):
    env.reset(options={"scenario": ADRIFT})
    for step in range(1, 30_000):
        *_, terminated, truncated, info = env.step(action)
        if np.any(terminated) or np.any(truncated):
            assert not np.any(terminated | info["is_success"] | info["through_slot"])
            return step


@pytest.mark.parametrize(
    ("options", "steps"),
    [
        ({}, 20_000),
        ({"max_episode_steps": 7}, 7),
        ({"max_episode_steps": 20_010}, 20_010),
        ({"max_ticks": 9, "max_episode_steps": None}, 9),
        ({"max_ticks": 9, "max_episode_steps": 7}, 7),
    ],
)
def test_max_episode_steps(options, steps):
    assert gymnasium.spec(ID).max_episode_steps == 20_000
    assert gymnasium.make_vec(ID, 2, **options).spec.max_episode_steps == steps
    assert steps_until_cut(gymnasium.make(ID, **options), np.zeros(6, np.int8)) == steps
    assert steps_until_cut(gymnasium.make_vec(ID, 2, **options), np.zeros((2, 6), np.int8)) == steps


def test_a_limit_that_the_wrapper_would_cut_short_is_refused():
    with pytest.raises(dockit.InputError, match="give max_episode_steps"):
        gymnasium.make(ID, max_ticks=30_000)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_flies_on_as_the_original_does(clone):
    envs = clone(
        gymnasium.make_vec(ID, 40, population="close", distance=(400, 500), angle=(0, 30), max_episode_steps=90)
    )
    # Some of these leave the slot's corridor only on their second tick, which a copy must remember.
    places = [{"place": {"distance": 260, "off_axis": seat / 4, "speed": 40}} for seat in range(40)]
    envs.reset(seed=3, options={"scenario": places})
    chained, kinds = clone(envs), set()
    for _ in range(200):
        chained = clone(chained)
        actions = envs.ace_actions()
        np.testing.assert_array_equal(chained.ace_actions(), actions)
        actions[::2] = 0
        *expected, info = envs.step(actions)
        np.testing.assert_equal(chained.step(actions), (*expected, info))
        if info:
            kinds.update(zip(info["outcome"][info["_outcome"]], info["through_slot"][info["_outcome"]], strict=True))
    assert kinds >= {("docked", True), ("docked", False), ("timeout", False)}


def test_a_copy_of_a_single_environment_is_independent():
    env = gymnasium.make(ID, render_mode="rgb_array")
    env.reset(seed=1)
    twin, start = copy.deepcopy(env), env.unwrapped.game_state()
    stepped = env.step(np.ones(6, np.int8))
    assert twin.unwrapped.game_state() == start
    np.testing.assert_equal(twin.step(np.ones(6, np.int8)), stepped)
    np.testing.assert_equal(twin.reset(), env.reset())


def test_reset_to_a_scenario_or_a_state():
    env = DockingEnv(game="c64")
    behind = dockit.fly("behind", game="c64", pilot="manual", max_ticks=0)
    behind.save_scenario("behind.json")
    env.reset(seed=5)
    for options in (
        {"scenario": "behind"},
        {"scenario": "behind.json"},
        {"scenario": behind.scenario},
        {"state": behind.last},
    ):
        assert env.reset(options=options)[1] == {}
        assert env.game_state() == behind.last
    assert env.reset()[1] == {"flight": 1}

    env.reset(options={"state": dockit.fly("behind", max_ticks=0).last})
    assert not env.game_state()["player"]["autopilot"]

    observations, info = DockingVectorEnv(2).reset(options={"scenario": ["front", "behind"]})
    assert observations[0, 20] > 0.9 > 0 > observations[1, 20]
    assert not info["_flight"].any()


def test_a_list_of_seeds_flies_as_single_environments_do():
    seeds, options = [11, 3, 2**63], {"population": "close", "max_ticks": 5}
    lanes, singles = gymnasium.make_vec(ID, 3, **options), gymnasium.make_vec(ID, 3, "sync", **options)
    for seed in (seeds, [None, 8, None]):
        np.testing.assert_array_equal(lanes.reset(seed=seed)[0], singles.reset(seed=seed)[0])
        for _ in range(14):
            actions = lanes.action_space.sample()
            np.testing.assert_equal(lanes.step(actions)[:4], singles.step(actions)[:4])


def test_reset_mask_leaves_the_others_flying():
    masked, whole = DockingVectorEnv(3, max_episode_steps=4), DockingVectorEnv(3, max_episode_steps=4)
    actions = np.zeros((3, 6))
    for envs in (masked, whole):
        envs.reset(seed=2)
        before = envs.step(actions)[0]
    observations, info = masked.reset(options={"reset_mask": np.array([False, True, False])})
    assert (info["flight"].tolist(), info["_flight"].tolist()) == ([0, 4, 2], [False, True, False])
    np.testing.assert_array_equal(observations[::2], before[::2])
    np.testing.assert_array_equal(observations[1], DockingEnv().reset(seed=2, options={"flight": 4})[0])
    for _ in range(3):
        observations, _, _, truncated, _ = masked.step(actions)
        np.testing.assert_array_equal(observations[::2], whole.step(actions)[0][::2])
    assert truncated.tolist() == [True, False, True]

    # An episode that has been reset by hand is not reset again by the next step.
    masked.reset(options={"reset_mask": truncated})
    assert masked.step(actions)[1].all()


def test_discrete_actions_are_the_same_game():
    assert len(np.unique(DISCRETE_ACTIONS, axis=0)) == 27
    by_number, by_keys = (gymnasium.make(ID, population="close", actions=form) for form in ("discrete", "keys"))
    assert by_number.action_space == gymnasium.spaces.Discrete(27)
    by_number.reset(seed=1), by_keys.reset(seed=1)
    terminated = False
    while not terminated:
        action, keys = by_number.unwrapped.ace_action(), by_keys.unwrapped.ace_action()
        assert action in by_number.action_space
        assert DISCRETE_ACTIONS[action].tolist() == keys.tolist()
        _, _, terminated, _, info = stepped = by_number.step(action)
        np.testing.assert_equal(stepped, by_keys.step(keys))
    assert info["is_success"]
    assert gymnasium.make_vec(ID, 3, actions="discrete").action_space == gymnasium.spaces.MultiDiscrete([27] * 3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seed": [1]}, "seed: 1 were given for 2"),
        ({"seed": [1, 1.5]}, "seed.*whole"),
        ({"options": {"reset_mask": [0, 1]}}, "reset_mask"),
        ({"options": {"scenario": "traffic"}}, "other ships"),
        ({"options": {"scenario": ["front", "missing.json"]}}, "missing.json"),
        ({"options": {"scenario": "front", "flight": 1}}, "one of"),
        ({"options": {"state": {"counter": 1}}}, "start"),
        ({"options": {"senario": "front"}}, "senario"),
    ],
)
def test_a_bad_reset_is_refused_and_changes_nothing(arguments, message):
    envs, untouched = DockingVectorEnv(2), DockingVectorEnv(2)
    envs.reset(seed=0), untouched.reset(seed=0)
    with pytest.raises(dockit.InputError, match=message):
        envs.reset(**arguments)
    np.testing.assert_equal(envs.step(np.zeros((2, 6))), untouched.step(np.zeros((2, 6))))
    np.testing.assert_equal(envs.reset(), untouched.reset())
