"""What the rivals say in a cup, by the moment that it fits. docs/cups.md lists the moments.

Any member of a personality may say its `ANY` lines, and each has their `OWN`. A line may hold `{gap}`, in seconds.
"""

from game.career.cups.lines import angry, mad, shy

IN_CHARACTER = {"mad": mad.ANY, "angry": angry.ANY, "shy": shy.ANY}
OWN_LINES = mad.OWN | angry.OWN | shy.OWN
