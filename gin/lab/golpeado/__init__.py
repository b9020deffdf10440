"""Golpeado in the lab."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # So that mypy holds each part to the contract.
    from gin.games.golpeado import KIND
    from gin.lab.golpeado import players

    KIND.players = players
