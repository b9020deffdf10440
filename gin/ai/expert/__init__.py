"""Expert: one network reads the opponent, and another foresees how the hand will end.

`reading`, `features` and `valuing` keep to the part of Python that Numba compiles, because the
trainer compiles them as they stand: loops over bits, flat lists, and no comprehensions.
"""
