"""Where a race started from the menus gets its seed."""

import random


def fresh_seed() -> int:
    """Short enough to copy from the log into `--seed`."""
    return random.SystemRandom().randrange(1, 1_000_000)
