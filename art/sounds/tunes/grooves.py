"""Sleigh-bell patterns and drum fills that several tunes share."""

STEADY_BELLS = {"bells": "X...x...X...x..."}
JINGLE = {"bells": "X.o.x.o.X.o.x.o."}
SHIMMER = {"bells": "XoxoXoxoXoxoXoxo"}
SNARE_FILL = {"snare": "....X...X.xxX.XX"}
TOM_FILL = {"snare": "X.xxX.x.........", "high_tom": "........XxX.....", "low_tom": "............XxX."}
SOFT_FILL = {"high_tom": "........o.o.....", "low_tom": "............o.x."}
BUILD = {"snare": "o.o.o.o.x.x.x.x." + "ooooxxxxxxxxXXXX"}
STOP = {"kick": "X...X...X.......", "snare": "X...X...X.....xx", "bells": "X...X...X......."}

# For bars of six eighths.
SNARE_FILL_6 = {"snare": "x.xxx.XxXxXX"}
TOM_FILL_6 = {"snare": "XxXx........", "high_tom": "....XxXx....", "low_tom": "........XxXx"}
BUILD_6 = {"snare": "o.o.o.o.o.o." + "ooooxxxxxxXX"}
