"""Draws a race: the landscape, the riders, the weather and the cameras."""
