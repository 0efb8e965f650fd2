"""The track of the day, which is put together from parts that are known to race well.

All that shapes the ride comes from whole numbers, square roots and the four operations, which every machine rounds
alike. So there is no sine, power, `hypot` or `sum` of floats here, and nothing is found by riding. Only `dressing`,
which is for the eye, looks at the built track.
"""
