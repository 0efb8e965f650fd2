"""Playing with friends over a network."""
