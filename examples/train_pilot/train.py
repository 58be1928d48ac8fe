"""Trains a small neural network, in NumPy alone, to fly through the slot by imitating ace.

The method is DAgger. The network flies, ace says what it would have pressed at each moment, and the network learns
from all that ace has said so far. So it also learns how to recover from its own mistakes.

Usage: python train.py [FOLDER]. With a folder, it saves the weights, the crash maps and a film there.
"""

import itertools
import os
import sys
import time
from pathlib import Path

os.environ.setdefault("OMP_NUM_THREADS", "1")  # The matrices are too small for threads to help.

import numpy as np
from numpy.typing import NDArray

import dockit
from dockit.gym import DockingVectorEnv, baseline

Floats = NDArray[np.float32]

ROUNDS = 20
SHIPS, STEPS_PER_ROUND = 512, 500
UPDATES_PER_ROUND, BATCH = 2000, 256
LEARNING_RATE = 3e-3
HIDDEN = (128, 128)
TRAINING_SEED, TEST_SEED, TEST_FLIGHTS = 0, 1984, 10_000


class Network:
    """For each of throttle, roll and pitch, it scores three choices: no key, the first key or the second."""

    def __init__(self, inputs: int, random: np.random.Generator) -> None:
        shapes = list(itertools.pairwise([inputs, *HIDDEN, 9]))
        self.weights = [random.normal(0, (2 / shape[0]) ** 0.5, shape).astype(np.float32) for shape in shapes]
        self.biases = [np.zeros(outputs, np.float32) for _, outputs in shapes]
        self.moments = [(np.zeros_like(values), np.zeros_like(values)) for values in self.weights + self.biases]

    def layers(self, observations: Floats) -> list[Floats]:
        layers = [observations]
        for weights, biases in zip(self.weights[:-1], self.biases[:-1], strict=True):
            layers.append(np.maximum(layers[-1] @ weights + biases, 0))
        return [*layers, (layers[-1] @ self.weights[-1] + self.biases[-1]).reshape(-1, 3, 3)]

    def __call__(self, observations: Floats) -> NDArray[np.bool_]:
        """The policy: six keys for each row of observations."""
        choices = self.layers(observations)[-1].argmax(axis=2)
        return np.equal(choices[:, :, np.newaxis], (1, 2)).reshape(-1, 6)

    def learn(self, observations: Floats, keys: NDArray[np.int8], rate: float) -> None:
        """One step of Adam on the cross-entropy between the network's choices and those that hold `keys`."""
        *layers, scores = self.layers(observations)
        pairs = keys.reshape(-1, 3, 2)
        wanted = np.concatenate([1 - pairs[:, :, :1] - pairs[:, :, 1:], pairs], axis=2)
        odds = np.exp(scores - scores.max(axis=2, keepdims=True))
        error = (odds / odds.sum(axis=2, keepdims=True) - wanted).reshape(-1, 9)

        of_weights: list[Floats] = []
        of_biases: list[Floats] = []
        for layer, weights in zip(layers[::-1], self.weights[::-1], strict=True):
            of_weights.insert(0, layer.T @ error)
            of_biases.insert(0, error.sum(axis=0))
            error = (error @ weights.T) * (layer > 0)

        for values, slope, (mean, square) in zip(
            self.weights + self.biases, of_weights + of_biases, self.moments, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            values -= rate * mean / (np.sqrt(square) + 1e-6)


def train(rounds: int = ROUNDS) -> Network:
    random = np.random.default_rng(TRAINING_SEED)
    envs = DockingVectorEnv(SHIPS, population="close", max_episode_steps=1000)
    observations, _ = envs.reset(seed=TRAINING_SEED)
    network = Network(observations.shape[1], random)
    seen, advised = [], []
    for lesson in range(rounds):
        for step in range(STEPS_PER_ROUND):
            advice = envs.ace_actions()
            if step % 2 == 0:  # One tick is much like the last.
                seen.append(observations)
                advised.append(advice)
            observations, *_ = envs.step(advice if lesson == 0 else network(observations))

        all_seen, all_advised = np.concatenate(seen), np.concatenate(advised)
        for update in range(UPDATES_PER_ROUND):
            rows = random.integers(len(all_seen), size=BATCH)
            done = (lesson + update / UPDATES_PER_ROUND) / rounds
            network.learn(all_seen[rows], all_advised[rows], LEARNING_RATE * (1 - done))
    return network


def print_scores(network: Network) -> None:
    print("| Pilot | Through the slot | Docked | Mean return | Median steps |\n|---|---:|---:|---:|---:|")
    for name, pilot in (("The network", network), ("`classic`", "classic"), ("`ace`", "ace")):
        scores = baseline(pilot, TEST_FLIGHTS, seed=TEST_SEED, population="close")
        docked = scores["outcome"] == "docked"
        shares = f"{scores['through_slot'].mean():.1%} | {docked.mean():.1%}"
        print(f"| {name} | {shares} | {scores['return'].mean():.3f} | {np.median(scores['ticks'][docked]):.0f} |")


def save(network: Network, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    np.savez(folder / "weights.npz", *network.weights, *network.biases)
    pilots: list[dockit.Policy | str] = [network, "classic", "ace"]
    surveys = [dockit.survey("close", TEST_FLIGHTS, seed=TEST_SEED, pilot=pilot, max_ticks=20_000) for pilot in pilots]
    dockit.plot_surveys(surveys).save(folder / "crashes.png")
    surveys[0].replay(0).save_gif(folder / "flight.gif")


def main() -> None:
    network = train()
    print(f"Trained in {time.process_time():.0f} CPU seconds.\n")
    print_scores(network)
    if len(sys.argv) > 1:
        save(network, Path(sys.argv[1]))


if __name__ == "__main__":
    main()
