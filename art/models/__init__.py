"""The riders, vehicles, pickups and obstacles. `python -m art.models` writes them to models/."""
