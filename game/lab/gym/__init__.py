"""The Gymnasium environment, which importing this registers. It needs the extra `elfzero[gym]`. See docs/bots.md."""

import gymnasium

gymnasium.register("elfzero/Race-v0", entry_point="game.lab.gym.environment:RaceEnv")
