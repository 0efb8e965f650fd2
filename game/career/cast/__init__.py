"""The times to beat: what the cast rides for each Top 5, and the medal ghosts. See docs/times.md."""
