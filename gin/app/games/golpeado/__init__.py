"""What Golpeado shows in its own way."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # So that mypy holds each part to the contract.
    from gin.app.games.golpeado import figures, help, lessons, links, pad, results, sheet, turn
    from gin.games.golpeado import KIND

    KIND.figures, KIND.help, KIND.lessons, KIND.links = figures, help, lessons, links
    KIND.pad, KIND.results, KIND.sheet, KIND.turn = pad, results, sheet, turn
