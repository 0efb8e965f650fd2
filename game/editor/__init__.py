"""The track editor. What it does to a track is in `editing`, which needs no window."""
