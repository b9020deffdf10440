"""How to play Golpeado, as it stands under a given set of rules."""

from gin.app.blocks import Block, Picture
from gin.app.display.help import Section, help_blocks, picture
from gin.app.display.rows import spots_of
from gin.core.french import parse_cards
from gin.golpeado.engine.melds import Layout
from gin.golpeado.engine.rules import Rules
from gin.text.messages import say

_QUESTIONS = ("names", "ace", "stock", "knock", "friend", "saved", "peek", "coach", "real")


def how_to_play(rules: Rules) -> list[Block]:
    run = Layout((parse_cards("5h 6h 7h"),), 0, 0)
    plugged = Picture(spots_of(run, rules, [parse_cards("8h 9h")]), say("help.layoff-picture"))
    counted = picture("Qs Ks As 8c 8d 8h 4d", "help.brief-picture", rules)
    chips = say("help.chips", n=rules.beaten_pays)
    summary: Section = [
        say("help.brief", "melds"),
        counted,
        say("help.brief", "turn"),
        say("help.brief", "knock"),
        plugged,
        chips,
    ]
    sections: dict[str, Section] = {
        "goal": [say("help.goal")],
        "deal": [say("help.seven")],
        "turn": [say("help.turn"), say("help.take")],
        "melds": [
            say("help.melds"),
            picture("Qs Ks As 8c 8d 8h", "help.melds-picture", rules),
            say("help.deadwood", ace=rules.ace_cost),
        ],
        "knock": [say("help.knock-how")],
        "layoffs": [say("help.layoffs"), plugged],
        "score": [say("help.score-knock"), chips],
        "end": [say("help.end", n=rules.rounds)],
    }
    if rules.instant_wins:
        sections["score"].append(say("help.instant"))
    return help_blocks(summary, sections, _QUESTIONS)
