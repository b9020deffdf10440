"""Chinchón in the lab."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # So that mypy holds each part to the contract.
    from gin.games.chinchon import KIND
    from gin.lab.chinchon import players, playouts

    KIND.players, KIND.playouts = players, playouts
