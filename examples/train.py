"""Teach a policy to ride from nothing with PPO, and then race it on a track that it never saw.

pip install stable-baselines3
python examples/train.py
elfzero simulate drummer-boy --player examples/train.py:Trained
"""

import argparse
import time
from typing import Any

import gymnasium
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor, VecNormalize

TRACKS = ["first-frost", "tinsel-valley", "lantern-lane", "mirror-lake", "ribbon-bow", "summit-run", "north-pole-ring"]
POLICY, SCALES = "policy.zip", "policy-scales.pkl"
ENVIRONMENTS, STEPS_A_ROUND = 16, 4096

torch.set_num_threads(1)  # the network is too small to gain from more


def environment() -> gymnasium.Env[Any, Any]:
    return gymnasium.make("game.lab.gym:elfzero/Race-v0", track=TRACKS, riders=1, time_limit=50)


def train(minutes: float, seed: int) -> None:
    ends = time.monotonic() + 60 * minutes
    races = VecNormalize(VecMonitor(DummyVecEnv([environment] * ENVIRONMENTS)), clip_obs=5, gamma=0.99)
    model = PPO(
        "MlpPolicy",
        races,
        n_steps=STEPS_A_ROUND // ENVIRONMENTS,
        batch_size=512,
        n_epochs=6,
        gamma=0.99,
        gae_lambda=0.9,
        learning_rate=lambda _: 1e-3 * max(ends - time.monotonic(), 0) / (60 * minutes),
        policy_kwargs={"log_std_init": -1.5},
        seed=seed,
        device="cpu",
    )
    while time.monotonic() < ends:
        model.learn(STEPS_A_ROUND, reset_num_timesteps=False)
        rewards = [episode["r"] for episode in model.ep_info_buffer or ()][-20:]
        print(f"{model.num_timesteps:,} steps: mean reward {sum(rewards) / max(len(rewards), 1):.1f}", flush=True)
    model.save(POLICY)
    races.save(SCALES)


class Trained:
    def __init__(self) -> None:
        self._model = PPO.load(POLICY, device="cpu")
        self._scales = VecNormalize.load(SCALES, DummyVecEnv([environment]))

    def __call__(self, observation: Any) -> Any:
        return self._model.predict(self._scales.normalize_obs(observation), deterministic=True)[0]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=f"Train a policy, and save it as {POLICY} and {SCALES}.")
    parser.add_argument("--minutes", type=float, default=14)
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
