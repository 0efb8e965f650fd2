"""The championship's screens: the circuits, the count after each, the ending and the table."""
