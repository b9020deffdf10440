"""One game on the pad: its sheet, whose every hand can be corrected, and the way to the next."""

from dataclasses import replace
from functools import partial

from gin.app.blocks import Block, Button, Group, Text
from gin.app.display.rule_sets import dialect_of, rules_name
from gin.app.intents import Copy, DialogIntent, Intent, LinkCopied, Press
from gin.app.pad import book
from gin.app.pad.as_text import as_text
from gin.app.pad.book import Scored
from gin.app.pad.entries import Change
from gin.app.pad.hand_dialog import HandDialog
from gin.app.pad.latecomer import Latecomer
from gin.app.place import Dialog, Next, Place
from gin.app.profile.tallies import tally_message
from gin.app.screen import DialogScreen
from gin.core.moves import Seat
from gin.games.registry import kind_named
from gin.saves.pad import Draft, Pad, PadGame, PadHand, Scrap
from gin.saves.store import Saved
from gin.text.messages import Day, Series, Wording, say


class AddHand(DialogIntent):
    ender: Seat | None


class EditHand(DialogIntent):
    index: int


def button(name: str, primary: bool = False) -> Button:
    return Button(name, say("pad.button", name), Press(name), "primary" if primary else "plain")


class SheetDialog(Dialog):
    name = "pad-game"

    def __init__(self, pad: Saved[Pad], scrap: Saved[Scrap], index: int) -> None:
        self._pad, self._scrap, self._index = pad, scrap, index
        self._copied: bool | None = None

    @property
    def address(self) -> str:
        return f"{self.name}?{self._index}"

    def child(self, name: str, details: str) -> Place | None:
        if name == Latecomer.name:
            return (
                Latecomer(self.game, partial(self._change, can_undo=True))
                if self._has_room
                else None
            )
        draft = self._draft if name == HandDialog.name else None
        return self._open(draft) if draft else None

    @property
    def _draft(self) -> Draft | None:
        """The hand that is half entered, if it is one of this game."""
        draft, game = self._scrap.value.draft, self.game
        if not draft or draft.begun != game.begun or draft.index > len(game.hands):
            return None
        is_current = draft.corrects == self._hand_at(draft.index)
        return draft if is_current and book.fits(draft, game) else None

    @property
    def _has_room(self) -> bool:
        part = kind_named(self.game.game).pad
        has_room = "latecomers" in part.FEATURES and len(self.game.names) < part.MOST_PLAYERS
        scored = book.score(self.game)
        return has_room and not (scored.sheet.over or scored.fault)

    @property
    def _uncorrected(self) -> PadGame | None:
        before = self._scrap.value.uncorrected
        return (
            before
            if before
            and before.begun == self.game.begun
            and before.names == self.game.names[: len(before.names)]
            else None
        )

    @property
    def game(self) -> PadGame:
        return self._pad.value.games[self._index]

    def handle(self, intent: Intent) -> Next:
        self._copied = intent.success if isinstance(intent, LinkCopied) else None
        match intent:
            case AddHand(ender):
                part, rules = kind_named(self.game.game).pad, book.rules_in(self.game)
                entry = PadHand(
                    ender, next(iter(part.kinds(rules))), (None,) * len(self.game.names)
                )
                entry = part.begin(rules, entry)
                if ender is not None:
                    return self._open_hand(len(self.game.hands), entry)
                # It takes one tap, which may have been a slip.
                self._change(replace(self.game, hands=(*self.game.hands, entry)), can_undo=True)
            case EditHand(index):
                return self._open_hand(index, self.game.hands[index])
            case Change(entry):
                self._change(replace(self.game, hands=(*self.game.hands[:-1], entry)))
            case Press("join"):
                return self.child(Latecomer.name, "")
            case Press("put-back") if self._uncorrected:
                self._change(self._uncorrected)
            case Press("copy"):
                return Copy(self._as_text(book.score(self.game)))
        return None

    def screen(self) -> DialogScreen:
        scored = book.score(self.game)
        sheet, copied = self._sheet(scored), list[Block]()
        if self._copied is not None:
            copied.append(
                Text(say("pad.copy", "done" if self._copied else "refused"), "note", "status")
            )
            copied += [Text(self._as_text(scored), id="shared")] if not self._copied else []
        body = [
            Group("stack", sheet),
            Group("plain", scored.choices if len(scored.kinds) == len(self.game.hands) else ()),
            Group("stack", self._uncounted(scored), role="status"),
            Group("stack", copied),
            Group(
                "wrap",
                [
                    *([button("put-back")] if self._uncorrected else []),
                    *([button("join")] if self._has_room else []),
                    *self._ways_on(),
                ],
            ),
        ]
        title, dialect = say("menu.place", "pad"), dialect_of(scored.sheet.rules)
        footer = self._footer(scored)
        return DialogScreen(self.name, title, body, footer, dialect=dialect, from_end=True)

    def _as_text(self, scored: Scored) -> Wording:
        return as_text([*self._sheet(scored, in_full=True), *self._uncounted(scored)])

    def _ways_on(self) -> list[Block]:
        return [button("copy")]

    def _when_over(self) -> list[Block]:
        return []

    def _hand_at(self, index: int) -> PadHand | None:
        return next(iter(self.game.hands[index:]), None)

    def _open_hand(self, index: int, entry: PadHand) -> Dialog:
        """With the cards tapped in for it before; and a new hand's figures, for the same ender."""
        draft = Draft(self.game.begun, index, self._hand_at(index), entry)
        if (last := self._draft) and last.index == index:
            goes_on = not last.corrects and last.entry.ender == entry.ender
            draft = last if goes_on else replace(draft, cards=last.cards)
        return self._open(draft)

    def _open(self, draft: Draft) -> Dialog:
        """A hand that does not count is checked against the last sheet that could have taken it."""
        open_sheets = [sheet for sheet in book.score(self.game).sheets if not sheet.over]
        before, save = open_sheets[: draft.index + 1][-1], partial(self._save, draft.index)
        seats = len(draft.entry.points)
        before = kind_named(self.game.game).pad.with_latecomers(before, seats)
        seating = book.seating_of(replace(self.game, names=self.game.names[:seats]))
        return HandDialog(before, draft, seating, self._keep, save)

    def _keep(self, draft: Draft) -> None:
        self._scrap.change(replace(self._scrap.value, draft=draft))

    def _save(self, index: int, entry: PadHand | None) -> None:
        before = self.game
        hands = *before.hands[:index], *([entry] if entry else ()), *before.hands[index + 1 :]
        is_correction = index < len(before.hands) and hands != before.hands
        self._change(replace(before, hands=hands), can_undo=is_correction)

    def _change(self, game: PadGame, can_undo: bool = False) -> None:
        scrap = Scrap(uncorrected=self.game if can_undo else None)
        self._pad.change(book.with_game(self._pad.value, self._index, game))
        self._scrap.change(scrap)

    def _edit_button(self, index: int) -> Button:
        return Button(
            "edit-hand", say("pad.correct", n=index + 1), EditHand(index), value=str(index)
        )

    def _sheet(self, scored: Scored, in_full: bool = False) -> list[Block]:
        game, kind = self.game, kind_named(self.game.game)
        seating = book.seating_of(game)._replace(in_full=in_full)
        about = say("game", game.game), rules_name(scored.sheet.rules), Day(game.begun)
        buttons = [self._edit_button(index) for index in range(len(scored.kinds))]
        blocks = [
            Text(Series(about, " · "), "note"),
            *kind.sheet.sheet_blocks(scored.sheet, scored.kinds, seating, buttons),
        ]
        if scored.sheet.over:
            title, why = kind.results.verdict(scored.sheet, seating)
            blocks += [Text(title, "h3", icon="won"), Text(why)]
        wins = book.wins_between(self._pad.value, game)
        return blocks + ([Text(tally_message(wins, seating), id="tally")] if any(wins) else [])

    def _uncounted(self, scored: Scored) -> list[Block]:
        """All that was entered, and that a correction has since taken out of the score."""
        hands, counted, seating = self.game.hands, len(scored.kinds), book.seating_of(self.game)
        blocks: list[Block] = []
        for seat in seating.seats:
            entries = enumerate(zip(scored.sheets, hands[:counted], strict=False), 1)
            ignored = [
                n
                for n, (before, hand) in entries
                if seat < len(hand.points) and before.out[seat] and hand.points[seat] is not None
            ]
            blocks += [
                Text(say("pad.ignored", name=seating.name(seat), n=n), "warning")
                for n in ignored[:1]
            ]
        if counted < len(hands):
            why = "impossible" if scored.fault else "ended"
            number, left = counted + bool(scored.fault), len(hands) - counted
            blocks.append(
                Text(say("pad.uncounted", why, hand=number, fault=scored.fault, n=left), "warning")
            )
            blocks.append(Group("wrap", [*map(self._edit_button, range(counted, len(hands)))]))
        return blocks

    def _footer(self, scored: Scored) -> list[Block]:
        seating, sheet = book.seating_of(self.game), scored.sheet
        if sheet.over or scored.fault:
            return self._when_over() if sheet.over else []
        if len(self.game.hands) >= book.MOST_HANDS:
            return [Text(say("pad.full", n=book.MOST_HANDS), "warning")]
        enders = [
            Button("ended", seating.label(seat), AddHand(seat), "primary", value=str(seat))
            for seat in seating.seats
            if not sheet.out[seat]
        ]
        asked = Series((say("pad.deals", name=seating.name(scored.dealer)), say("pad.who")))
        if "voids" in kind_named(self.game.game).pad.FEATURES:
            enders.append(Button("void", say("pad.nobody"), AddHand(None)))
        return [Text(asked, role="status", id="dealer"), Group("enders", enders)]
