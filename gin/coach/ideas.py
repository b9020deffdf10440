"""The few ideas of gin that the coach's many reasons come down to."""

# An idea is named for a fault, so each of its reasons must argue against that fault.
_CODES = {
    "melds": "keep-melded",
    "outs": "keep-gin keep-knock two-way outs-none outs-breaks outs-dead outs-fewer outs-held "
    "outs-split outs-spare pairs",
    "deadwood": "shed-high shed-late nearer-knock stay-low",
    "safety": "feeds-taken feeds-gin keep-layoff riskier hunch safe safe-thrown safe-passed",
    "take": "take-gin take-big-gin take-wins take-knock take-melds take-for-gin take-opens "
    "take-lowers take-free last-take",
    "draw": "no-meld breaks-meld pass melds-too-little small-gain draw-gin draw-lower "
    "draw-no-worse take-tells last-draw have-gin",
    "knock": "sure-win gin big-gin knock-lower knock-layoffs knock-early knock-now knock-race "
    "knock-dead last-knock",
    "wait": "wait-gin wait-longer undercut-risk wait-undercut last-let-go",
    "score": "score loses-game",
}
IDEAS = tuple(_CODES)
IDEA_OF = {code: idea for idea, codes in _CODES.items() for code in codes.split()}
