"""The colours of the games."""

from art.meshkit import Finish

BLUE, NIGHT, SCARLET, SILVER = "#2456E0", "#1A2260", "#F0304A", "#DCE6F8"
FLOOD, NEON = "#F2FAFF", "#6FE9FF"
TEAMS = (SCARLET, "#FFC62E", "#28C878", "#3FA0FF", "#FF7BC8", "#FF8530", "#A070FF")
LIT = Finish("floodlit", gloss=0.6, glow=0.45)
