"""What Chinchón shows in its own way."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # So that mypy holds each part to the contract.
    from gin.app.games.chinchon import (
        analyse,
        figures,
        help,
        lessons,
        links,
        pad,
        results,
        sheet,
        study,
        turn,
    )
    from gin.games.chinchon import KIND

    KIND.figures, KIND.help, KIND.links, KIND.pad = figures, help, links, pad
    KIND.results, KIND.sheet, KIND.turn = results, sheet, turn
    KIND.analyse, KIND.lessons, KIND.study = analyse, lessons, study
