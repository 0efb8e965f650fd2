"""Everything the track editor does that needs no window."""
