"""The 2D interface: its style, drawing tools, widgets and the HUD."""
