"""The help page, as it stands under a given set of rules."""

from typing import NamedTuple, TypeAlias

from gin.app.fan import Spot, spots_of
from gin.engine.cards import parse_cards
from gin.engine.melds import Layout, arrange
from gin.engine.rules import MOST_TAKES_IN_A_ROW, Rules
from gin.text.catalogue import Message, say


class Picture(NamedTuple):
    spots: tuple[Spot, ...]
    caption: Message


Block: TypeAlias = Message | Picture


class Section(NamedTuple):
    title: Message
    blocks: list[Block]


QUESTIONS = ("ace", "stock", "knock", "saved", "peek", "coach")


def _picture(cards: str, caption: str) -> Picture:
    layout = arrange(parse_cards(cards))
    return Picture(spots_of(layout), say(caption, n=layout.deadwood))


def _knocking(rules: Rules) -> list[Block]:
    if rules.knock_limit == 0:
        return [say("help.knock-gin-only")]
    limit = "help.knock-upcard" if rules.knock_limit == "upcard" else "help.knock-limit"
    return [
        say(limit, n=rules.knock_limit),
        _picture("4c 5c 6c 9d 9h 9s Jh Qh Kh As", "help.knock-picture"),
        say("help.knock-how"),
    ]


def _gin_and_layoffs(rules: Rules) -> list[Block]:
    blocks: list[Block] = [say("help.gin", n=rules.gin_bonus)]
    if rules.big_gin:
        blocks.append(say("help.big-gin", n=rules.big_gin_bonus))
    if rules.knock_limit != 0:
        run = Layout((parse_cards("7d 8d 9d"),), 0)
        picture = Picture(spots_of(run, [parse_cards("5d 6d")]), say("help.layoff-picture"))
        blocks += [say("help.layoffs"), picture]
    return blocks


def _scoring(rules: Rules) -> list[Block]:
    blocks: list[Block] = [say("help.score-gin", n=rules.gin_bonus, total=rules.gin_bonus + 18)]
    if rules.knock_limit != 0:
        bonus = rules.undercut_bonus
        blocks = [say("help.score-knock"), *blocks, say("help.score-undercut", n=bonus)]
    if rules.spade_doubles:
        blocks.append(say("help.score-spade"))
    return blocks


def _ending(rules: Rules) -> list[Block]:
    blocks: list[Block] = [
        say("help.end-hollywood" if rules.hollywood else "help.end", n=rules.target)
    ]
    if rules.game_bonus:
        blocks.append(say("help.end-game-bonus", n=rules.game_bonus))
    if rules.hand_bonus:
        blocks.append(say("help.end-hand-bonus", n=rules.hand_bonus))
    if rules.shutout != "nothing":
        blocks.append(say(f"help.end-shutout-{rules.shutout}"))
    if rules.hollywood:
        blocks.append(say("help.end-sum"))
    elif rules.hand_bonus:
        blocks.append(say("help.end-total"))
    return blocks


def help_sections(rules: Rules) -> list[Section]:
    sections: dict[str, list[Block]] = {
        "goal": [say("help.goal", n=rules.target)],
        "deal": [say(f"help.deal-{rules.opening}"), say(f"help.dealer-{rules.next_dealer}")],
        "turn": [say("help.turn")],
        "melds": [
            say("help.melds"),
            _picture("5h 6h 7h Qc Qd Qs", "help.melds-picture"),
            say("help.deadwood"),
            _picture("Ac 7s Kd", "help.deadwood-picture"),
        ],
        "knock": _knocking(rules),
        "gin": _gin_and_layoffs(rules),
        "score": _scoring(rules),
        "end": _ending(rules),
    }
    return [
        *(Section(say(f"help.{name}-title"), blocks) for name, blocks in sections.items()),
        *(
            Section(say(f"help.ask-{name}"), [say(f"help.answer-{name}", n=MOST_TAKES_IN_A_ROW)])
            for name in QUESTIONS
        ),
    ]
