"""For track designers: track files, checks, routing, generation, import and maps."""
