"""Edits of a whole track, and ready sections. Each takes a spec and returns one."""
