"""What there is to win, and how it is won."""
