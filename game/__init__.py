"""elF-Zero.

The public Python surface is the names in `game.lab.__all__` and the environment that `game.lab.gym` registers,
described in docs/testers.md and docs/bots.md.
Every other module and name is private and may change in any release.
"""
