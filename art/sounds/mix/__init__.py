"""Records what OpenAL really mixes during a race, and measures it. Run `scripts/record-mix`."""
