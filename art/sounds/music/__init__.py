"""Arranges the scores in tunes/, plays them on a sampled band, and mixes them down."""
