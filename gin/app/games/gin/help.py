"""How to play gin, as it stands under a given set of rules."""

from functools import partial

from gin.app.blocks import Block, Picture
from gin.app.display.help import Section, help_blocks, picture
from gin.app.display.rows import spots_of
from gin.core.french import parse_cards
from gin.engine.melds import Layout
from gin.engine.rules import STANDARD, Rules
from gin.text.messages import Message, Series, say

_picture = partial(picture, rules=STANDARD)
_QUESTIONS = ("ace", "stock", "knock", "friend", "saved", "peek", "coach", "train", "real")


def _summary(rules: Rules) -> Section:
    target = say("help.brief", "hollywood" if rules.hollywood else "target", n=rules.target)
    if rules.knock_limit == 0:
        ending: Section = [
            say("help.brief", "gin-only", n=rules.gin_bonus),
            _picture("4c 5c 6c 7c 9d 9h 9s Jh Qh Kh", "help.gin-picture"),
            target,
        ]
    else:
        limit = "upcard" if rules.knock_limit == "upcard" else "limit"
        ending = [
            say("help.brief", limit, n=rules.knock_limit),
            _picture("4c 5c 6c 9d 9h 9s Jh Qh Kh As", "help.knock-picture"),
            Series((say("help.brief", "gin", n=rules.gin_bonus), target)),
        ]
    melds = _picture("5h 6h 7h Qc Qd Qs 2c 9s", "help.brief-picture")
    return [say("help.brief", "turn"), say("help.brief", "melds"), melds, *ending]


def _knocking(rules: Rules) -> Section:
    if rules.knock_limit == 0:
        return [say("help.knock", "gin-only")]
    limit = "upcard" if rules.knock_limit == "upcard" else "limit"
    return [
        say("help.knock", limit, n=rules.knock_limit),
        _picture("4c 5c 6c 9d 9h 9s Jh Qh Kh As", "help.knock-picture"),
        say("help.knock-how"),
    ]


def _gin_and_layoffs(rules: Rules) -> Section:
    parts: Section = [say("help.gin", n=rules.gin_bonus)]
    if rules.big_gin:
        parts.append(say("help.big-gin", n=rules.big_gin_bonus))
    if rules.knock_limit != 0:
        run = Layout((parse_cards("7d 8d 9d"),), 0)
        picture = Picture(spots_of(run, rules, [parse_cards("5d 6d")]), say("help.layoff-picture"))
        parts += [say("help.layoffs"), picture]
    return parts


def _scoring(rules: Rules) -> list[Message]:
    parts = [say("help.score-gin", n=rules.gin_bonus, total=rules.gin_bonus + 18)]
    if rules.knock_limit != 0:
        parts = [
            say("help.score-knock"),
            *parts,
            say("help.score-undercut", n=rules.undercut_bonus),
        ]
    if rules.spade_doubles:
        parts.append(say("help.score-spade"))
    return parts


def _ending(rules: Rules) -> list[Message]:
    parts = [say("help.end-hollywood" if rules.hollywood else "help.end", n=rules.target)]
    if rules.game_bonus:
        parts.append(say("help.end-game-bonus", n=rules.game_bonus))
    if rules.hand_bonus:
        parts.append(say("help.end-hand-bonus", n=rules.hand_bonus))
    if rules.shutout != "nothing":
        parts.append(say("help.end-shutout", rules.shutout))
    if rules.hollywood:
        parts.append(say("help.end-sum"))
    elif rules.hand_bonus:
        parts.append(say("help.end-total"))
    return parts


def how_to_play(rules: Rules) -> list[Block]:
    sections: dict[str, Section] = {
        "goal": [say("help.goal", n=rules.target)],
        "deal": [say("help.deal", rules.opening), say("help.dealer", rules.next_dealer)],
        "turn": [say("help.turn")],
        "melds": [
            say("help.melds"),
            _picture("5h 6h 7h Qc Qd Qs", "help.melds-picture"),
            say("help.deadwood"),
            _picture("Ac 7s Kd", "help.deadwood-picture"),
        ],
        "knock": _knocking(rules),
        "gin": _gin_and_layoffs(rules),
        "score": [*_scoring(rules)],
        "end": [*_ending(rules)],
    }
    return help_blocks(_summary(rules), sections, _QUESTIONS)
