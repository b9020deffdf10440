"""Expert's choice of move, for play, training and the coach alike.

Begin with `expert`, at the end. Moves are ranked by their worth, which `payoffs.py` defines.
Thinking is a generator that pauses often, so that the page stays alive. Effort is counted in work,
never in seconds: a slow phone plays the same moves.
"""

from collections.abc import Iterable
from math import fsum
from operator import mul

from gin.ai.expert.evaluator import Evaluator, evaluator_of
from gin.ai.expert.features import NO_CARD
from gin.ai.expert.knocks import after_knocks
from gin.ai.expert.options import Option, ranked, settles, sound_knocks
from gin.ai.expert.payoffs import payoffs_for
from gin.ai.expert.position import Position
from gin.ai.expert.reading import DRAWN
from gin.ai.expert.weights import BLUEPRINT, load_networks
from gin.core.cards import Card, Cards, each, rank_of, to_set
from gin.core.moves import DRAW, PASS, TAKE, Action, Move, Phase
from gin.core.thinking import Thought
from gin.engine.melds import deadwood, outs
from gin.engine.view import View

_CLOSE_CALL = 0.08  # In units of worth, about three points. Nearer than this, every draw is tried.
_SCOUTS = 3  # Draws that do not meld are alike, so the first few show which discards matter.


class Analysis:
    def __init__(
        self, view: View, evaluator: Evaluator | None = None, position: Position | None = None
    ) -> None:
        self.view = view
        self.position = position or Position(view, evaluator or evaluator_of(load_networks()))

    def options(self, thorough: bool = True) -> Thought[list[Option]]:
        """Every legal move, the best first. Play skips the discards that it would never make."""
        yield
        if self.view.table.phase is not Phase.DISCARD:
            return (yield from self.draws(_CLOSE_CALL))
        return self.ways_to_end(self.view, self.view.discardable if thorough else None)

    def draws(self, close_call: float) -> Thought[list[Option]]:
        """The upcard against the stock, or against a pass."""
        (table, seat, cards), payoffs = self.view, self.position.payoffs
        if table.both_passed:
            return [Option(DRAW, *self.position.before_drawing())]
        ending = self.ways_to_end(
            View(table.after(Action.TAKE), seat, cards | 1 << table.pile[-1])
        )[0]
        take = ending._replace(move=TAKE, layout=None)
        leave = yield from self._declining(take, close_call)
        # A hand that is gin already keeps it after any draw, so it owes nothing to the upcard.
        must_take = settles(ending, payoffs) and not self._has_gin
        return ranked([leave, take], [take] if must_take else [leave, take], payoffs)

    @property
    def _has_gin(self) -> bool:
        return self.view.table.phase is Phase.DRAW and not deadwood(self.view.cards)

    def _declining(self, take: Option, close_call: float) -> Thought[Option]:
        """Each card of the stock is tried if the call is close, or if the hand is sure to end."""
        table = self.view.table
        if table.phase is Phase.OFFER:
            return Option(PASS, *self.position.after_passing())
        blind = Option(DRAW, *self.position.before_drawing())
        ends = self._has_gin or table.after(Action.DRAW).last_turn
        if ends or abs(take.worth - blind.worth) < close_call:
            return (yield from self._over_every_draw())
        return blind

    def ways_to_end(
        self, turn: View, discards: Cards | None = None, every_knock: bool = True
    ) -> list[Option]:
        """The ways to end a turn, best first: each knock, and the `discards` or the sensible ones.

        A discard is sensible if it breaks no meld for nothing. Only a sound move can come first:
        a knock that settles the matter, or else any sound knock or sensible discard.
        """
        position, payoffs = self.position, self.position.payoffs
        sensible = position.sensible_discards(turn)
        discards = sensible if discards is None else discards
        forecasts = zip(each(discards), position.after_discards(turn, discards), strict=True)
        plays = [Option(Move(Action.DISCARD, card), *forecast) for card, forecast in forecasts]
        usual = set(each(sensible))
        plays.sort(key=lambda play: play.card not in usual)  # So that they win any tie.
        knocks = self._knocks(turn, every_knock)
        sound = sound_knocks(knocks)
        if not any(settles(knock, payoffs) for knock in sound):
            # On the last turn, every discard makes the hand void: none is worse than another.
            sound += [play for play in plays if play.card in usual or turn.table.last_turn]
        return ranked(knocks + plays, sound or plays, payoffs)

    def _knocks(self, turn: View, every: bool) -> list[Option]:
        """One for each card to knock with, in its best layout."""
        best: dict[Move, Option] = {}
        for knock, forecast in after_knocks(self.position, turn, every):
            if knock.move not in best or forecast.worth > best[knock.move].worth:
                best[knock.move] = Option(knock.move, *forecast, knock.layout)
        return list(best.values())

    def after_each_draw(self, possible: Cards) -> Thought[dict[Card, Option]]:
        """The best way to end the turn, with each of those cards from the stock."""
        table, seat, cards = self.view
        table, melding = table.after(Action.DRAW), outs(cards)
        scouted, favourites, found = 0, set[Card](), {}
        # Low cards first: they are kept, which shows what the hand most wants to be rid of.
        for card in sorted(each(possible), key=rank_of):
            yield
            plain = not melding & (1 << card)
            shortlist = to_set({*favourites, card}) if plain and scouted >= _SCOUTS else None
            turn = View(table, seat, cards | 1 << card)
            ways = self.ways_to_end(turn, shortlist, every_knock=False)
            found[card] = ways[0]
            if plain and not shortlist and ways[0].card not in (NO_CARD, card):
                # The runner-up is for a draw that makes the favourite worth keeping.
                favourites |= {way.card for way in ways[:2]} - {NO_CARD, card}
                scouted += 1
        return found

    def _over_every_draw(self) -> Thought[Option]:
        found = yield from self.after_each_draw(self.view.unseen)
        weights = [self.position.belief(DRAWN, card) for card in found]
        total = fsum(weights)

        def means(rows: Iterable[Iterable[float]]) -> list[float]:
            return [fsum(map(mul, weights, cells)) / total for cells in zip(*rows, strict=True)]

        worth, chance, points = means((o.worth, o.chance, o.points) for o in found.values())
        outcomes = means(self.position.evaluator.floats(o.outcomes) for o in found.values())
        return Option(DRAW, worth, chance, points, outcomes)


def analyse(view: View, evaluator: Evaluator | None = None) -> Thought[Analysis]:
    # The first time, each of these is a slice's worth of work. Later they are cached.
    evaluator = evaluator or evaluator_of((yield from BLUEPRINT.load()))
    yield
    payoffs_for(view.table.sheet, view.table.multiplier, view.seat)
    yield
    return Analysis(view, evaluator)


def expert(view: View, evaluator: Evaluator | None = None) -> Thought[Move]:
    if view.table.both_passed:
        return DRAW
    analysis = yield from analyse(view, evaluator)
    return (yield from analysis.options(thorough=False))[0].as_played
