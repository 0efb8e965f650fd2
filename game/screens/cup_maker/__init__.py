"""Making a cup of one's own."""
