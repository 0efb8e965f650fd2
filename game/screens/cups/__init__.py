"""The screens of a cup."""
