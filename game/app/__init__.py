"""The window, the frame loop, and the ways to start them."""
