"""The track on the editor's drawing board: its camera, the track itself, and the marks drawn over it."""
