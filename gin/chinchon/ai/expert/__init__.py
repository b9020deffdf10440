"""Expert: one network reads the other players, and another foresees how the hand will end.

A decision runs through `memory`, `reading`, `payoffs`, `features` and `valuing`, and `player` calls
each in turn. `reading`, `features`, `valuing` and `outcomes` keep to the part of Python that Numba
compiles, because the trainer compiles them as they stand.
"""
