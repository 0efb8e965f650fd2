"""Shadows, ski marks, spray, sparks and the like. Shaders move and fade them; Python only starts them."""
