"""The few ideas of Chinchón that the coach's reasons come down to."""

# An idea is named for a fault, so each of its reasons must argue against that fault.
_CODES = {
    "melds": "keep-melded",
    "wilds": "keep-wild take-wild",
    "outs": "keep-chinchon keep-closers keep-cleaners outs-none outs-breaks outs-dead outs-fewer "
    "outs-held outs-split outs-spare",
    "deadwood": "shed-high keep-low",
    "safety": "feed-taken feed-thrown feed-meld feed-close hunch",
    "take": "take-chinchon take-close take-meld take-closers take-outs take-lower",
    "draw": "draw-better draw-close draw-small-gain draw-lower draw-any draw-no-gain",
    "knock": "chinchon close-now close-last-turn close-lower close-layoffs",
    "wait": "wait-chinchon wait-clean wait-better wait-void",
    "score": "score score-table",
}
IDEA_OF = {code: idea for idea, codes in _CODES.items() for code in codes.split()}
