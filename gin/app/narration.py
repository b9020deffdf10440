"""The hand in words: its log, what a screen reader is told, and the answers to its keys."""

from gin.app.results import hand_result, standing, verdict, who
from gin.engine.cards import Cards, to_set
from gin.engine.game import Game
from gin.engine.hand import Hand
from gin.engine.melds import Layout, is_run
from gin.engine.moves import Action
from gin.engine.table import DEALT_CARDS
from gin.saves.records import COMPUTER, HUMAN
from gin.text.catalogue import Message, say


def log(hand: Hand) -> list[Message]:
    """The deal, then one line for each move. The computer's draws stay hidden."""
    table, stock = hand.table, iter(hand.deck.order[DEALT_CARDS:])
    upcard = table.first_upcard
    lines = [say(f"log.{who(table.dealer)}-deal{'' if upcard is None else '-upcard'}", card=upcard)]
    for seat, action, card in table.events:
        drawn = next(stock) if action is Action.DRAW else card
        lines.append(say(f"news.{who(seat)}-{action}", card=drawn if seat == HUMAN else card))
    return lines


def score(game: Game) -> Message:
    (mine, theirs), target = standing(game.sheet)
    return say("spoken.score", mine=mine, theirs=theirs, target=target)


def meld_kind(meld: Cards) -> str:
    return "loose" if not meld else "run" if is_run(meld) else "set"


def spoken_layout(layout: Layout) -> list[Message]:
    groups = [say(f"spoken.{meld_kind(meld)}", cards=meld) for meld in layout.melds]
    return groups + [say("spoken.loose", cards=layout.loose)] * bool(layout.loose)


def _outcome(game: Game) -> list[Message]:
    hand = game.hand
    result = hand_result(hand)
    lines = [result.title, *result.notes]
    if hand.showdown and hand.win:
        sides = {
            hand.table.turn: hand.showdown.knocker,
            1 - hand.table.turn: hand.showdown.defender,
        }
        mine, theirs = sides[HUMAN].deadwood, sides[COMPUTER].deadwood
        lines.append(say("spoken.deadwoods", mine=mine, theirs=theirs))
        lines.append(say(f"spoken.points-{who(hand.win.seat)}", n=hand.win.points))
    return [*lines, score(game), *(verdict(game.sheet) if game.over else ())]


def announcements(before: Game | None, game: Game) -> list[Message]:
    """What has happened since `before`, an earlier state of the same hand, each thing once."""
    lines, told = log(game.hand), 0
    if before:
        told = len(before.hand.moves) + 1
        if told == len(lines):
            return []
        if told > len(lines):
            return [say("news.undone")]
    elif game.hand.moves:  # A game that was resumed: its last move is enough.
        told = len(lines) - 1
    return lines[told:] + (_outcome(game) if game.hand.over else [])


def tracked(hand: Hand) -> tuple[Cards, Cards]:
    """For the memory aid: the discard pile, and the cards that the computer is known to hold."""
    return to_set(hand.table.pile), hand.view(HUMAN).known
