"""Turns the keyboard, the mouse and gamepads into menu commands and race controls."""
