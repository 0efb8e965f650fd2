"""Toy Railway's toys, as an elf on the carpet sees them."""

from art.scenery.kit import Makers
from art.scenery.places.playroom import blocks, books, railway, toys
from art.scenery.places.playroom.station import toy_station
from art.scenery.places.playroom.teddy import teddy_bear

MODELS: Makers = {
    "toy-station": toy_station,
    "teddy-bear": teddy_bear,
    "book-tunnel": books.book_tunnel,
    "book-pile": books.book_pile,
    "letter-blocks": blocks.letter_blocks,
    "block-castle": blocks.block_castle,
    "toy-rails": railway.toy_rails,
    "wooden-train": railway.wooden_train,
    "signal-gantry": railway.signal_gantry,
    "peg-tree": toys.peg_tree,
    "stacking-rings": toys.stacking_rings,
    "rubber-duck": toys.rubber_duck,
    "crayons": toys.crayons,
    "dice": toys.dice,
}
