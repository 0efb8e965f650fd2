"""Makes models/scenery/: `python -m art.scenery [NAME ...]`."""
