"""The trophy shelf, and the news of a prize."""
