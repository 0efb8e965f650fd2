"""Synthesises everything in sounds/. Run `python -m art.sounds`."""
