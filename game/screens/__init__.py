"""One module for each screen that the player sees."""
