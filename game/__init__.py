"""elF-Zero.

The public Python surface is the names in `game.lab.__all__`, described in docs/testers.md.
Every other module and name is private and may change in any release.
"""
