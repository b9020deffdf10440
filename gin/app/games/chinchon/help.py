"""How to play Chinchón, as it stands under a given set of rules."""

from gin.app.blocks import Block, Picture
from gin.app.display.help import Section, help_blocks, picture
from gin.app.display.rows import spots_of
from gin.chinchon.engine.melds import Layout
from gin.chinchon.engine.rules import Rules
from gin.core.cards import each
from gin.core.spanish import parse_cards
from gin.text.messages import Series, say

_QUESTIONS = ("ace", "stock", "knock", "names", "friend", "saved", "peek", "coach", "train")


def _summary(rules: Rules) -> Section:
    condition = rules.loose_cards if rules.close_limit else "clean"
    closing = "4c 5c 6c 12o 12e 12b " + ("1e" if rules.close_limit else "7c")
    return [
        say("help.brief", "turn"),
        Series(
            (say("help.brief", "melds"), *([say("help.brief", "wilds")] if rules.wilds else []))
        ),
        picture("5o 6o 7o 3c 3e 3b 6e", "help.brief-picture", rules),
        say("help.brief", condition, n=rules.close_limit),
        picture(closing, "help.knock-picture" if rules.close_limit else "help.gin-picture", rules),
        Series((say("help.brief", rules.chinchon), say("help.brief", "target", n=rules.out_over))),
    ]


def _melds(rules: Rules) -> Section:
    sota, caballo, rey = map(rules.cost, each(parse_cards("10c 11c 12c")))
    parts: Section = [say("help.melds")]
    if rules.pack == 40:
        parts += [say("help.forty"), picture("6c 7c 10c 3o 3e 3b", "help.melds-picture", rules)]
    else:
        parts.append(picture("5c 6c 7c 3o 3e 3b", "help.melds-picture", rules))
    if rules.wilds:
        which = "both" if rules.wilds.bit_count() == 3 else "ace" if rules.ace_wild else "jokers"
        wild = "J1" if rules.pack == 50 else "1o"
        parts += [say("help.wilds", which), say("help.wild-limits", n=rules.wild_cost)]
        parts.append(picture(f"4e {wild} 6e", "help.wild-picture", rules))
    return [*parts, say("help.deadwood", sota=sota, caballo=caballo, rey=rey)]


def _closing(rules: Rules) -> Section:
    condition = rules.loose_cards if rules.close_limit else "clean"
    parts: Section = [say("help.close", condition, n=rules.close_limit)]
    if rules.close_limit:
        parts.append(picture("4c 5c 6c 12o 12e 12b 1e", "help.knock-picture", rules))
    if rules.wilds_to_close < min(2, rules.wilds.bit_count()):
        parts.append(say("help.one-wild"))
    if not rules.first_lap_close:
        parts.append(say("help.first-lap"))
    if not rules.closing_out and rules.close_limit:
        parts.append(say("help.closing-out", n=rules.out_over))
    return [*parts, say("help.knock-how")]


def _scoring(rules: Rules) -> Section:
    parts: Section = [say("help.score-knock"), say("help.clean")]
    parts.append(say("help.chinchon", rules.chinchon))
    if rules.wilds:
        one, two = map(rules.wild_chinchon_score, (1, 2))
        parts.append(
            say("help.wild-chinchon", "same" if one == two else "differ", one=one, two=two)
        )
    return parts


def _layoffs(rules: Rules) -> Section:
    parts: Section = [say("help.lay-off", rules.layoffs)]
    if rules.layoffs != "none":
        run = Layout((parse_cards("2b 3b 4b"),), 0, 0)
        parts.append(
            Picture(spots_of(run, rules, [parse_cards("5b 6b")]), say("help.layoff-picture"))
        )
    return parts


def _ending(rules: Rules) -> Section:
    reentries = say("help.reentry", str(rules.reentries))
    return [
        say("help.end", n=rules.out_over),
        reentries,
        *([say("help.all-out")] if rules.closing_out else []),
    ]


def how_to_play(rules: Rules) -> list[Block]:
    sections: dict[str, Section] = {
        "goal": [say("help.goal", n=rules.out_over)],
        "deal": [say("help.pack", str(rules.pack)), say("help.suits"), say("help.seven")],
        "turn": [say("help.turn")],
        "melds": _melds(rules),
        "knock": _closing(rules),
        "score": _scoring(rules),
        "layoffs": _layoffs(rules),
        "end": _ending(rules),
    }
    return help_blocks(_summary(rules), sections, _QUESTIONS)
