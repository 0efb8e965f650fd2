"""How much a track may bring with it. docs/sharing.md states each of these."""

MB = 1_000_000

PROP_BYTES = 16 * MB  # with the files that it refers to
PROP_TRIANGLES = 50_000
PROP_OBJECTS = 2_000
PROP_METRES = 200
PICTURE_SIDE = 4096
PROP_PIXELS = 2 * PICTURE_SIDE**2
PROP_PICTURES = 8
DRAWN_PICTURE_SIDE = 1024  # a larger one is scaled down

PROPS = 32  # different files
ALL_PROP_BYTES = 48 * MB
ALL_PIXELS = 8 * PICTURE_SIDE**2
PLACED_TRIANGLES = 1_000_000  # of every copy of every prop

MUSIC_BYTES = 16 * MB
MUSIC_SECONDS = 600
