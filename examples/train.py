"""Teach a policy to ride from nothing, by random search, and then race it on a track that it never saw.

    python examples/train.py
    elfzero simulate drummer-boy --player examples/train.py:Trained

The policy is one matrix, from the observation to the action. Each round tries it with random changes, added and taken
away, and moves it toward those that rode better.
"""

import argparse
import time
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

TRACKS = ["first-frost", "tinsel-valley", "lantern-lane", "mirror-lake", "ribbon-bow", "summit-run", "north-pole-ring"]
SAVED = Path("policy.npz")
CHANGES, NOISE, STEP = 14, 0.025, 0.015


class Linear:
    def __init__(self, weights: Array, mean: Array, spread: Array) -> None:
        self.weights, self.mean, self.spread = weights, mean, spread

    def __call__(self, observation: Array) -> Array:
        scaled = ((observation - self.mean) / self.spread).clip(-3, 3)
        action: Array = self.weights @ np.append(scaled, 5.0)  # the constant lets it learn to hold a key
        return action


class Trained(Linear):
    def __init__(self) -> None:
        super().__init__(**np.load(SAVED))


@cache
def environment() -> gymnasium.Env[Array, Array]:
    return gymnasium.make("game.lab.gym:elfzero/Race-v0", track=TRACKS, riders=1, time_limit=30)


def ride(policy: Linear, seed: int) -> tuple[float, Array]:
    """The episode's reward, and some of what was seen in it."""
    observation, _ = environment().reset(seed=seed)
    seen, total, over = [], 0.0, False
    while not over:
        seen.append(observation)
        observation, reward, finished, out_of_time, _ = environment().step(policy(observation))
        total, over = total + float(reward), finished or out_of_time
    return total, np.array(seen[::10])


def train(minutes: float, jobs: int, seed: int) -> None:
    chance, ends = np.random.default_rng(seed), time.monotonic() + 60 * minutes
    inputs, outputs = len(environment().observation_space.sample()), len(environment().action_space.sample())
    weights, mean, square = np.zeros((outputs, inputs + 1)), np.zeros(inputs), np.ones(inputs)
    with get_context("spawn").Pool(jobs) as pool:
        rounds = 0
        while time.monotonic() < ends:
            spread = np.sqrt(np.maximum(square - mean**2, 0)) + 0.01
            changes = chance.standard_normal((CHANGES, *weights.shape))
            # Both of a pair ride the same track, as the seed picks it.
            tries = [
                (Linear(weights + sign * NOISE * change, mean, spread), number)
                for number, change in enumerate(changes)
                for sign in (1, -1)
            ]
            rewards, seen = zip(*pool.starmap(ride, tries, chunksize=1), strict=True)
            gains = np.subtract(rewards[::2], rewards[1::2])
            weights += STEP * np.tensordot(gains / (gains.std() + 1e-9), changes, 1) / CHANGES
            rounds += 1
            share, sights = max(1 / rounds, 0.02), np.concatenate(seen)
            mean += share * (sights.mean(0) - mean)
            square += share * ((sights**2).mean(0) - square)
            np.savez(SAVED, weights=weights, mean=mean, spread=spread)
            print(f"round {rounds}: mean reward {np.mean(rewards):.1f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=f"Train a policy, and save it as {SAVED}.")
    parser.add_argument("--minutes", type=float, default=14)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
