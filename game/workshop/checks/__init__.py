"""The rules that a track is checked by. Each yields problems."""
