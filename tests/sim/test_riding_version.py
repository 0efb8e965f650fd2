import json

import pytest

from tests.sim.riding_trials import SAMPLE, measure, riding_numbers

ADVICE = "The riding has changed. Raise RIDING_VERSION, and run `python -m tests.sim.riding_trials`."


def test_the_riding_is_that_of_its_version():
    frozen, rides, numbers = json.loads(SAMPLE.read_text()), measure(), riding_numbers()
    # The margin is for floating point, which differs between platforms.
    moved = [name for name, state in rides.items() if state != pytest.approx(frozen[name], abs=0.02)]
    retuned = [name for name, value in numbers.items() if frozen.get(name, value) != value]
    assert not moved + retuned, ADVICE
