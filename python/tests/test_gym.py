import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import SyncVectorEnv

import dockit
from dockit.gym import ACTIONS, DockingEnv, DockingVectorEnv, baseline


@pytest.mark.parametrize("population", dockit.POPULATIONS)
def test_check_env(population):
    check_env(gymnasium.make("dockit/Docking-v1", population=population, render_mode="rgb_array").unwrapped)


@pytest.mark.parametrize("game", dockit.GAMES)
def test_an_episode_is_the_game_flown_by_those_keys(game):
    env = DockingEnv(game=game, population="close", max_ticks=200)
    env.reset(seed=1)
    env.action_space.seed(1)
    scenario = {"game": game, "start": env.game_state(), "max_ticks": 200, "keys": []}
    for tick in range(200):
        action = env.action_space.sample()
        scenario["keys"] += [{"key": ACTIONS[key], "from": tick, "to": tick + 1} for key in np.flatnonzero(action)]
        observation, *_, info = env.step(action)
        assert observation in env.observation_space
        if info["outcome"] != "flying":
            break
    flight = dockit.fly(scenario)
    assert (info["outcome"], info["cause"], env.game_state()) == (flight.outcome, flight.cause, flight.last)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(action)


def test_the_observation_is_as_the_manual_lists_it():
    env = DockingEnv()
    observation, _ = env.reset(seed=2, options={"flight": 17})
    start = dockit.fly(population="near", seed=2, flight=17, max_ticks=0).last
    station, planet = (np.array(start[body]["position"]) for body in ("station", "planet"))
    to_station, to_planet = np.linalg.norm(station), np.linalg.norm(planet)
    expected = [*station / to_station, to_station / (to_station + 2048)]
    expected += [component / 24576 for axis in ("nose", "roof") for component in start["station"][axis]]
    expected += [*planet / to_planet, to_planet / (to_planet + 49152), start["player"]["speed"] / 40, 0, 0, 1, 1, 1]
    nose, roof = (np.array(start["station"][axis]) / 24576 for axis in ("nose", "roof"))
    axis = nose / np.linalg.norm(nose)
    expected += [-station @ axis / to_station, 2 * roof[0] * roof[1], roof[0] ** 2 - roof[1] ** 2]
    expected += [value / (abs(value) + 0.05) for value in (*station[:2] / to_station, *nose[:2])]
    expected += [value / (abs(value) + 40) for value in station - (station @ axis) * axis] + [0, 0]
    np.testing.assert_allclose(observation, expected, atol=1e-6)


@pytest.mark.parametrize(("off_axis", "slot"), [(0, True), (8, False)])
@pytest.mark.parametrize("success", ["slot", "game"])
def test_docking_through_the_hull_is_a_failure_unless_the_games_verdict_is_asked_for(off_axis, slot, success):
    env = DockingEnv(success=success)
    env.reset(options={"scenario": {"place": {"distance": 230, "off_axis": off_axis, "speed": 40}}})
    total, terminated = 0, False
    while not terminated:
        _, reward, terminated, _, info = env.step([0] * 6)
        total += reward
    succeeds = slot or success == "game"
    assert info == {"outcome": "docked", "cause": "none", "through_slot": slot, "is_success": succeeds}
    assert total == pytest.approx(1 if succeeds else -1, abs=0.1)


def test_the_vector_environment_equals_single_ones_across_resets():
    size, task = 37, {"population": "close", "distance": (400, 500), "angle": (0, 30), "max_ticks": 150}

    class Seat(gymnasium.Wrapper):
        def __init__(self, flight):
            super().__init__(DockingEnv(**task))
            self.flight = flight - size

        def reset(self, *, seed=None, options=None):
            self.flight += size
            return self.env.reset(seed=9, options={"flight": self.flight})

    singles = SyncVectorEnv([lambda flight=flight: Seat(flight) for flight in range(size)])
    lanes = gymnasium.make_vec("dockit/Docking-v1", size, **task)
    assert isinstance(lanes, DockingVectorEnv)
    assert lanes.action_space == singles.action_space
    np.testing.assert_array_equal(lanes.reset(seed=9)[0], singles.reset()[0])

    random, outcomes = np.random.default_rng(0), set()
    for _ in range(500):
        actions = lanes.ace_actions()
        actions[::2] = random.integers(2, size=actions[::2].shape)
        *found, info = lanes.step(actions)
        *expected, expected_info = singles.step(actions)
        for array, expected_array in zip(found, expected, strict=True):
            np.testing.assert_array_equal(array, expected_array)
        if info:
            for field in ("outcome", "cause", "through_slot", "is_success"):
                assert info[field][info[f"_{field}"]].tolist() == expected_info[field][info[f"_{field}"]].tolist()
            outcomes.update(info["outcome"][info["_outcome"]])
    assert outcomes == {"docked", "crashed", "timeout"}


def test_aces_baseline_is_what_its_actions_earn():
    env = DockingEnv(population="close")
    for episode, score in enumerate(baseline("ace", 3, seed=4, population="close")):
        env.reset(seed=None if episode else 4)
        total, terminated = 0, False
        while not terminated:
            _, reward, terminated, _, info = env.step(env.ace_action())
            total += reward
        assert info == {"outcome": score["outcome"], "cause": "none", "through_slot": True, "is_success": True}
        assert total == pytest.approx(score["return"])


def test_the_classic_baseline_is_the_surveys_flights():
    scores = baseline("classic", 100, seed=4, population="close", max_ticks=3000)
    rows = dockit.survey("close", 100, seed=4, max_ticks=3000).rows
    fields = ["outcome", "ticks", "cause", "through_slot"]
    assert scores[fields].tolist() == rows[fields].tolist()
    assert scores["return"][~scores["through_slot"]].max() < 0.5 < scores["return"][scores["through_slot"]].min()


def test_frames():
    envs = DockingVectorEnv(2, render_mode="rgb_array", view="outside")
    envs.reset(seed=0)
    first, second = envs.render()
    assert (first.shape, first.dtype) == ((480, 640, 3), np.uint8)
    assert (first != second).any()


def test_a_frame_shows_the_episodes_tick():
    def clock(frame):
        return frame[26:44, 500:].tobytes()

    env = DockingEnv(population="close", render_mode="rgb_array", view="outside")
    env.reset(seed=0)
    scenario = {"start": env.game_state(), "pilot": "manual"}
    at_start = clock(env.render())
    for _ in range(12):
        env.step([0] * len(ACTIONS))
    assert clock(env.render()) == clock(dockit.fly(scenario, max_ticks=20).render(12, "outside").rgb()) != at_start


def test_any_layout_and_dtype_of_exact_zeros_and_ones_is_read_alike():
    actions = np.random.default_rng(0).integers(2, size=(6, 6))
    seen = []
    for given in (actions, actions.tolist(), actions == 1, np.asfortranarray(actions), actions.astype(">f4")):
        envs = DockingVectorEnv(6)
        envs.reset(seed=0)
        seen.append(envs.step(given)[0].tobytes())
    assert len(set(seen)) == 1


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        (np.zeros(12), "shape"),
        (np.zeros((6, 2)), "shape"),
        (np.zeros((3, 6)), "shape"),
        (np.full((2, 6), "1"), "dtype"),
        (np.ones((2, 6), complex), "dtype"),
        *((np.full((2, 6), value), "0 or 1") for value in (0.5, np.nan, -1, 2, 256)),
    ],
)
def test_other_actions_are_refused(actions, message):
    envs = DockingVectorEnv(2)
    envs.reset()
    with pytest.raises(dockit.InputError, match=message):
        envs.step(actions)


def test_misuse_is_refused():
    with pytest.raises(gymnasium.error.ResetNeeded):
        DockingEnv().step([0] * 6)
    with pytest.raises(TypeError, match="populaton"):
        DockingEnv(populaton="far")
    with pytest.raises(gymnasium.error.ResetNeeded):
        DockingVectorEnv(2).reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(dockit.InputError, match="success"):
        DockingEnv(success="hull")
    with pytest.raises(dockit.InputError, match="max_ticks"):
        DockingEnv(max_ticks=0)
