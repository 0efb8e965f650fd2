"""The suite runs a sample of each long sweep. `scripts/acceptance sweeps` runs the cases that are marked here."""

import pytest


def swept(*values):
    """A case for `parametrize` that the suite leaves out."""
    return pytest.param(*values, marks=pytest.mark.sweep)


def sampled(values, every):
    """Cases for `parametrize`, of which the suite runs one in `every`."""
    return [swept(value) if number % every else value for number, value in enumerate(values)]
