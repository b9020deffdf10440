"""Why to knock or to play on, why one knock beats another, and how each way ends."""

from collections.abc import Iterator

from gin.ai.expert.knocks import openings_of
from gin.ai.expert.options import Option
from gin.ai.expert.outcomes import VOID
from gin.coach.contrast import (
    I_AM_UNDERCUT,
    I_GO_GIN,
    I_KNOCK,
    I_UNDERCUT,
    THEY_END_IT,
    Contrast,
    chance_of,
)
from gin.coach.holding import Holding
from gin.core.cards import Cards, count, each
from gin.core.coach.causes import Suspect, because, percent
from gin.core.coach.findings import Reason
from gin.core.french import FULL_DECK
from gin.core.moves import BIG_GIN, Action
from gin.core.thinking import Thought
from gin.engine.melds import deadwood
from gin.engine.view import View

ENDINGS = {
    "gin": I_GO_GIN,
    "knock": I_KNOCK,
    "undercut": I_UNDERCUT,
    "void": [VOID],
    "undercut_by": I_AM_UNDERCUT,
    "loss": THEY_END_IT,
}

_EARLY_TURNS = 6
_WORTH_TELLING = 0.1  # A chance.


def endings(knock: Option, play: Option) -> list[Reason]:
    """The chance of each way to end, in percent, and the points to expect."""
    found = []
    for code, option in (("ends-knock", knock), ("ends-play", play)):
        chances = {name: percent(chance_of(option, way)) for name, way in ENDINGS.items()}
        found.append(because(code, points=round(option.points), **chances))
    return found


def knock_reasons(contrast: Contrast) -> Thought[list[Reason]]:
    """One of the two moves is a knock, or both are."""
    best, other = contrast.best, contrast.other
    if best.chance == 1 > other.chance:
        return [because("sure-win")]
    if other.chance == 0 < best.chance and other.move.action is Action.KNOCK:
        return [because("loses-game", card=other.card)]
    if best.move == BIG_GIN:
        return [because("big-gin")]
    if best.layout and not best.layout.loose:
        return [] if other.layout and not other.layout.loose else [because("gin", card=best.card)]
    if best.layout and other.layout:
        return _between_knocks(contrast)
    if contrast.view.table.last_turn:
        risk = percent(chance_of(best if best.layout else other, I_AM_UNDERCUT))
        return [because("last-knock" if best.layout else "last-let-go", risk=risk)]
    return (
        yield from contrast.cause(
            _for_knocking(contrast) if best.layout else _for_waiting(contrast)
        )
    )


def _between_knocks(contrast: Contrast) -> list[Reason]:
    best, other, view = contrast.best, contrast.other, contrast.view
    if not (best.layout and other.layout) or other.move == BIG_GIN:
        return []
    cards = {"card": best.card, "other": other.card}
    # As the reader counts them, though Expert's layout may hold a card back.
    new, old = (deadwood(view.cards ^ 1 << card) for card in cards.values())
    if new < old:
        return [because("knock-lower", new=new, old=old, **cards)]
    mine, theirs = (openings_of(o, view.unseen | view.known) for o in (best.layout, other.layout))
    opened = theirs.direct & ~sum(mine)
    melded = sum({*best.layout.melds} - {*other.layout.melds} or best.layout.melds)
    return [because("knock-layoffs", outs=opened, partners=melded, **cards)] if opened else []


def _gin_cards(view: View) -> Cards:
    """Those, live or dead, that would give gin after some discard."""
    found = 0
    for card in each(view.discardable):
        found |= Holding(view.cards ^ 1 << card, view).reaching(0, FULL_DECK)
    return found


def _for_knocking(contrast: Contrast) -> Iterator[Suspect]:
    knock, play, view, position = contrast.best, contrast.other, contrast.view, contrast.position
    risk, beaten = percent(chance_of(knock, I_AM_UNDERCUT)), percent(chance_of(play, THEY_END_IT))
    assert knock.layout
    points = knock.layout.deadwood
    values = {"points": points, "risk": risk, "theirs": round(position.their_mean_deadwood())}
    small_wins = dict.fromkeys(I_KNOCK, I_KNOCK[0])
    hoped = Holding(view.cards ^ 1 << play.card, view).reaching(0, FULL_DECK)
    if hoped and not hoped & view.unseen and not (dead := _gin_cards(view)) & view.unseen:
        reason = because("knock-dead", dead=dead, gone=count(dead), risk=risk)
        yield Suspect([reason], contrast.reviving(dead))
    if position.memory.turns <= _EARLY_TURNS:
        yield Suspect([because("knock-early", **values)], contrast.valuing(small_wins))
    if beaten >= 100 * _WORTH_TELLING and beaten > risk:
        reason = because("knock-race", points=points, risk=risk, beaten=beaten)
        yield Suspect([reason], contrast.voiding(THEY_END_IT))
    yield Suspect([because("knock-now", **values)], contrast.valuing(small_wins))


def _for_waiting(contrast: Contrast) -> Iterator[Suspect]:
    play, knock, view = contrast.best, contrast.other, contrast.view
    assert knock.layout
    if not knock.layout.loose:  # Each of these would misread a gin that is passed up.
        return
    risk, trap = chance_of(knock, I_AM_UNDERCUT), chance_of(play, I_UNDERCUT)
    gin = percent(chance_of(play, I_GO_GIN))
    waiting = Holding(view.cards ^ 1 << play.card, view)
    if waiting.deadwood and (live := waiting.reaching(0)):
        reason = because("wait-gin", outs=live, n=count(live), chance=gin)
        yield Suspect([reason], contrast.without(live))
    if risk >= _WORTH_TELLING:
        reason = because("undercut-risk", points=knock.layout.deadwood, risk=percent(risk))
        yield Suspect([reason], contrast.voiding(I_AM_UNDERCUT))
    if gin >= 100 * _WORTH_TELLING:
        yield Suspect(
            [
                because(
                    "wait-longer", points=knock.layout.deadwood, n=count(waiting.loose), chance=gin
                )
            ],
            contrast.valuing(dict(zip(I_GO_GIN, I_KNOCK, strict=True))),
        )
    if trap >= _WORTH_TELLING:
        yield Suspect(
            [because("wait-undercut", points=waiting.deadwood, chance=percent(trap))],
            contrast.voiding(I_UNDERCUT),
        )
