"""Builds the stand-alone downloads. None of this is part of the wheel."""
