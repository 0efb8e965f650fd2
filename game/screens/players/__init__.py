"""Who is playing: the machine's players, and the seats of a split screen."""
