"""The dialogs that hold no state: each is a function of the table beneath it."""

from functools import partial

from gin.app.blocks import Block, Button, Figure, Figures, Group, Listing, Picture, Text
from gin.app.display.memory_aid import memory_map
from gin.app.display.rows import meld_spots, spots_of
from gin.app.display.rule_sets import rules_name
from gin.app.intents import Back, GoToGame, MoveCard, PlayMove, SortBy, StayOut
from gin.app.navigation.places import Request
from gin.app.place import Dialog, SimpleDialog
from gin.app.profile.tallies import tally_message
from gin.app.table.base import TablePlace
from gin.app.table.narration import log
from gin.app.table.ordering import SORTS
from gin.app.table.sheet import score_sheet, sheet_readers
from gin.app.table.shortcuts import SHORTCUTS
from gin.core.moves import Phase
from gin.core.options import LOCAL_GAMES, GameName
from gin.games.registry import GAMES, kind_of
from gin.saves.names import NAMES
from gin.text.messages import Wording, say


def _help(table: TablePlace) -> list[Block]:
    rules = table.play.game.rules
    in_force = say("help.in-force", rules=rules_name(rules))
    return [Text(in_force, "note"), *kind_of(rules).help.how_to_play(rules)]


def _keys(table: TablePlace) -> list[Block]:
    keys: dict[str, Wording] = {"arrows": "← →", "place": say("keys.shift")}
    keys |= {key: key.upper() for key in SHORTCUTS}
    if table.play.game.hand.positions()[0].table.phase is not Phase.OFFER:
        del keys["p"]
    rows = [Figure(say("keys.does", name), key) for name, key in keys.items()]
    return [Figures("keys", rows), Text(say("keys.about"), "note")]


def _moves(table: TablePlace, memory_aid: bool) -> list[Block]:
    hand, seating = table.play.game.hand, table.seating
    blocks: list[Block] = []
    if memory_aid and seating.viewer is not None:
        blocks += [
            memory_map(hand.view(seating.viewer), seating),
            Text(say("memory.legend"), "note"),
        ]
    lines = Listing("log", [Text(line) for line in reversed(log(hand, seating))])
    return [*blocks, lines]


def _layouts(table: TablePlace) -> list[Block]:
    play, rules = table.play, table.play.game.rules
    blocks: list[Block] = [Text(say("layouts.intro"), "note")]
    for index, layout in enumerate(play.knock_layouts):
        exposed = kind_of(rules).turn.open_to(play.view, layout)
        risk = Text(say("layouts.open" if exposed else "layouts.closed", cards=exposed), "note")
        knock = Button(
            "knock-as",
            say("layouts.knock", n=layout.deadwood),
            Back(PlayMove(play.knock_move._replace(melds=layout.melds))),
            "plain" if index else "primary",
            value=str(index),
        )
        blocks.append(
            Group("layout", [Picture(spots_of(layout, rules)), Group("split", [risk, knock])])
        )
    return blocks


def _sort(table: TablePlace) -> list[Block]:
    current = None if table.has_own_order else table.order.sort
    sorts = [
        Button(name, say("sort.by", name), Back(SortBy(name)), pressed=name == current)
        for name in SORTS
    ]
    blocks = [Group("even", sorts), Text(say("sort.about"), "note")]
    if (card := table.play.selected) is not None:  # The way to place a card without dragging it.
        index = [spot.card for spot in table.spots].index(card)
        steps = [
            Button(
                side, say("sort.move", side, card=card), MoveCard(card, index + step), repeats=True
            )
            for side, step in (("left", -1), ("right", 1))
        ]
        blocks.append(Group("even", steps))
    return blocks


def _sheet(table: TablePlace) -> list[Block]:
    game, seating, body = table.play.game, sheet_readers(table), score_sheet(table)
    if game.over:
        title, why = kind_of(game.rules).results.verdict(game.sheet, seating)
        body += [Text(title, "h3"), Text(why)]
    if table.tally:
        body.append(Text(tally_message(table.tally, seating), id="tally"))
    return body


def help_at(request: Request) -> Dialog:
    return SimpleDialog("help", say("button.help"), partial(_help, request.table))


def keys_at(request: Request) -> Dialog:
    return SimpleDialog("keys", say("keys.title"), partial(_keys, request.table))


def log_at(request: Request) -> Dialog:
    moves = partial(_moves, request.table, request.profile.settings.memory_aid)
    return SimpleDialog("log", say("log.title"), moves)


def sheet_at(request: Request) -> Dialog:
    return SimpleDialog("sheet", say("button.sheet"), partial(_sheet, request.table))


def sort_at(request: Request) -> Dialog | None:
    dialog = SimpleDialog("sort", say("sort.title"), partial(_sort, request.table))
    return None if request.table.seating.viewer is None else dialog


def layouts_at(request: Request) -> Dialog | None:
    dialog = SimpleDialog("layouts", say("layouts.title"), partial(_layouts, request.table))
    return dialog if request.table.awaits_move and request.table.play.knock_layouts else None


def _takes(table: TablePlace) -> list[Block]:
    play, rules, blocks = table.play, table.play.game.rules, list[Block]()
    for index, take in enumerate(play.takes):
        meld = kind_of(rules).arrange(sum(take.melds or ()), rules)
        exposed = kind_of(rules).turn.open_to(play.view, meld)
        risk = Text(say("layouts.open" if exposed else "layouts.closed", cards=exposed), "note")
        lay = Button("take-as", say("layouts.lay"), Back(PlayMove(take)), value=str(index))
        picture = Picture(meld_spots(take.melds or (), rules))
        blocks.append(Group("layout", [picture, Group("split", [risk, lay])]))
    return blocks


def takes_at(request: Request) -> Dialog | None:
    dialog = SimpleDialog("takes", say("layouts.which"), partial(_takes, request.table))
    return dialog if request.table.awaits_move and request.table.play.takes[1:] else None


def _stay_out(table: TablePlace) -> list[Block]:
    seating = sheet_readers(table)
    buttons = [
        Button(
            "decline",
            seating.say("reentry.decline", seat),
            Back(StayOut(seat)),
            "danger",
            str(seat),
        )
        for seat in table.returning
    ]
    return [Text(say("reentry.ask")), Group("even", buttons)]


def stay_out_at(request: Request) -> Dialog | None:
    dialog = SimpleDialog("stay-out", say("sheet.reentry"), partial(_stay_out, request.table))
    return dialog if request.table.returning else None


def _games(in_sight: GameName, local: GameName | None) -> list[Block]:
    """The country's own game comes first, and another country's last."""

    def place(game: GameName) -> tuple[bool, ...]:
        return game != local, game in LOCAL_GAMES.values(), game == in_sight

    buttons = (
        Button(
            "game",
            say("game", game),
            Back(None if game == in_sight else GoToGame(NAMES[game].solo)),
            "door",
            game,
            about=say("games.about", game),
            shows=game,
        )
        for game in sorted(GAMES, key=place)
    )
    return [Group("doors", [*buttons])]


def games_at(request: Request) -> Dialog:
    local = LOCAL_GAMES.get(request.device.state.country)
    return SimpleDialog("games", say("games.title"), partial(_games, request.game, local))
