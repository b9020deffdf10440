"""The trained networks, with the functions that run them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gin.ai.expert import counting, discards, forecasting, reading
from gin.ai.expert.forecasting import Forecast, Outlook
from gin.core.cards import Card, Cards
from gin.core.network import Network


class Evaluator(NamedTuple):
    """The page uses the plain functions. The lab passes the same ones, compiled."""

    reader: Network
    valuer: Network
    counter: Network
    read_opponent: Callable[..., list[float]] = reading.read_opponent
    after_a_draw: Callable[[list[float], Cards], list[float]] = reading.after_a_draw
    count_deadwood: Callable[..., list[float]] = counting.count_deadwood
    make_outlook: Callable[..., Outlook] = forecasting.make_outlook
    foresee: Callable[[Outlook, Cards, Card, int], Forecast] = forecasting.foresee
    foresee_discards: Callable[..., list[Forecast]] = forecasting.foresee_discards
    sensible_discards: Callable[..., Cards] = discards.sensible_discards
    # To and from the kind of list that those functions take.
    array: Callable[[Any], list[float]] = list
    floats: Callable[[Any], list[float]] = list


def evaluator_of(networks: Sequence[Network]) -> Evaluator:
    reader, valuer, counter = networks
    return Evaluator(reader, valuer, counter)
