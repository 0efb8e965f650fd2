"""The cards by which tracks are chosen."""
