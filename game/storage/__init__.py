"""The files that outlive a run: records and settings."""
