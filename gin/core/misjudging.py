"""How Expert is made an even match: it sees each sensible move as a little better than it is.

It then never gives away more than that blur in one move, and errs most where the moves are closest.
"""

from collections.abc import Mapping
from itertools import pairwise


def blur_at(rating: int, ladder: Mapping[int, float]) -> float:
    """In points, between the two nearest rungs. The `ladder` begins with the highest rating."""
    rating = max(min(ladder), min(rating, max(ladder)))
    high, low = next(pair for pair in pairwise(ladder) if pair[1] <= rating)
    return ladder[high] + (ladder[low] - ladder[high]) * (high - rating) / (high - low)
