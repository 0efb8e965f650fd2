"""The panels round the edge of the editor's window."""
