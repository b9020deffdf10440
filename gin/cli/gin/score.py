"""`score`: the arithmetic of a showdown, for people playing with real cards."""

import json

from gin.core.cards import Card, Cards, NotationError
from gin.core.french import FRENCH, FULL_DECK, format_cards
from gin.engine.knocks import knock_layouts
from gin.engine.melds import Layout, arrange, deadwood, is_meld
from gin.engine.rules import HAND_SIZE, Rules
from gin.engine.showdown import Showdown, score_showdown
from gin.text.typed.french import notation_of, read_card, read_hand
from gin.text.typed.french_notations import Notation
from gin.text.typed.hands import refused_layout


def _read_upcard(text: str | None, notation: Notation, rules: Rules) -> Card | None:
    if text is None and rules.reads_upcard:
        raise NotationError("these rules depend on the first upcard: give it with --upcard")
    return None if text is None else read_card(text, notation)


def _refusal(problem: str, cards: Cards, groups: list[Cards], limit: int) -> NotationError:
    unmelded = [group for group in groups if not is_meld(group)]
    return refused_layout(problem, unmelded, deadwood(cards) <= limit, FRENCH)


def _read_knocker(text: str, notation: Notation, rules: Rules, limit: int) -> Layout:
    sizes = (HAND_SIZE, HAND_SIZE + 1) if rules.big_gin else (HAND_SIZE,)
    cards, groups = read_hand(text, notation, sizes)
    count = cards.bit_count()
    if count == HAND_SIZE + 1 and not rules.big_gin:
        raise NotationError(
            "the knocker has 11 cards, and big gin is off: "
            "leave out the discard, or add --option big_gin=true"
        )
    if count not in sizes:
        raise NotationError(f"the knocker has {count} cards, not {HAND_SIZE}")
    if groups:
        melds = tuple(filter(is_meld, groups))
        layout = Layout(melds, cards ^ sum(melds))
    else:
        layout = (knock_layouts(cards, limit, FULL_DECK ^ cards) or [arrange(cards)])[0]
    if count > HAND_SIZE and layout.loose:
        problem = f"big gin needs all 11 cards melded, not {format_cards(layout.loose)}"
        raise _refusal(problem, cards, groups or [], limit=0)
    if layout.deadwood > limit:
        allowed = f"the limit is {limit}" if limit else "only gin is allowed"
        problem = f"the knocker has {layout.deadwood} deadwood, and {allowed}"
        raise _refusal(problem, cards, groups or [], limit)
    return layout


def _read_defender(text: str, notation: Notation, knocker: Layout) -> Cards:
    cards, _ = read_hand(text, notation, (HAND_SIZE,))
    if cards.bit_count() != HAND_SIZE:
        raise NotationError(f"the defender has {cards.bit_count()} cards, not {HAND_SIZE}")
    if both := cards & knocker.cards:
        raise NotationError(f"both hands hold {format_cards(both)}")
    return cards


def _describe(result: Showdown, winner: str) -> str:
    def hand(layout: Layout) -> str:
        groups = " / ".join(format_cards(group) for group in (*layout.melds, layout.loose) if group)
        return f"{groups or 'no cards left'}  (deadwood {layout.deadwood})"

    lines = [f"Knocker:  {hand(result.knocker)}", f"Defender: {hand(result.defender)}"]
    for meld, laid in zip(result.knocker.melds, result.layoffs, strict=True):
        if laid:
            lines.append(f"Laid off: {format_cards(laid)} on {format_cards(meld)}")
    low, high = sorted((result.knocker.deadwood, result.defender.deadwood))
    working = f"{high} - {low}" + (f" + {result.bonus}" if result.bonus else "")
    if result.multiplier > 1:
        working = f"({working}) x {result.multiplier}"
    kind = result.kind.replace("-", " ").capitalize()
    return "\n".join([*lines, f"{kind}: the {winner} scores {working} = {result.points}"])


def score(knocker: str, defender: str, rules: Rules, upcard: str | None, as_json: bool) -> str:
    notation = notation_of(knocker, defender, upcard or "")
    first_upcard = _read_upcard(upcard, notation, rules)
    layout = _read_knocker(knocker, notation, rules, rules.limit_for(first_upcard))
    multiplier = rules.multiplier_for(first_upcard)
    result = score_showdown(rules, layout, _read_defender(defender, notation, layout), multiplier)
    winner = "knocker" if result.knocker_wins else "defender"
    summary = {
        "kind": result.kind,
        "winner": winner,
        "points": result.points,
        "knocker_deadwood": result.knocker.deadwood,
        "defender_deadwood": result.defender.deadwood,
    }
    return json.dumps(summary) if as_json else _describe(result, winner)
