"""What gin shows in its own way."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # So that mypy holds each part to the contract.
    from gin.app.games.gin import analyse, figures, help, lessons, links, pad, results, sheet, study
    from gin.app.games.gin import turn as turn
    from gin.games.gin import KIND

    KIND.figures, KIND.help, KIND.links, KIND.pad = figures, help, links, pad
    KIND.results, KIND.sheet, KIND.turn = results, sheet, turn
    KIND.analyse, KIND.lessons, KIND.study = analyse, lessons, study
