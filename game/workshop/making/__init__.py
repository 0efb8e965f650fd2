"""Make whole tracks, from a seed or from a real outline."""
