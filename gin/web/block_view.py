"""Keeps an element showing a list of blocks.

Only what has changed is drawn again, so that no control is taken from under a finger or a caret.
"""

from collections.abc import Callable, Sequence
from typing import Any

from gin.app import blocks
from gin.app.blocks import Block
from gin.text.catalogue import Catalogue
from gin.web import fields, figures
from gin.web.cards import card_map, phrase
from gin.web.dom import Element, el, icon, set_attributes
from gin.web.timeline import timeline

_TONES = {"plain": "p", "empty": "p.note.empty", "luck": "p.note.luck", "h2": "h2", "h3": "h3"}
_GROUPS = {
    "plain": "div",
    "even": "div.buttons.even",
    "wrap": "div.buttons.even.wrap",
    "position": "div.stack.position",
}
_DRAW: dict[type[Block], Callable[[Any, Catalogue], Element]] = {
    blocks.Because: figures.because,
    blocks.Button: fields.button,
    blocks.Choice: fields.choice,
    blocks.Entry: fields.entry,
    blocks.Switch: fields.switch,
    blocks.CardMap: card_map,
    blocks.Chart: figures.chart,
    blocks.Code: figures.code,
    blocks.Equation: figures.equation,
    blocks.Figures: figures.figures,
    blocks.GradedMove: figures.graded_move,
    blocks.Grid: figures.grid,
    blocks.PastGame: figures.past_game,
    blocks.Picker: fields.picker,
    blocks.Picture: figures.row_of_cards,
    blocks.Prices: figures.prices,
    blocks.Timeline: timeline,
    blocks.Progress: figures.progress,
    blocks.Shares: figures.shares,
    blocks.Verdict: figures.verdict,
}


def _identity(block: Block, words: Catalogue) -> object:
    """While this stays the same, the block's element is kept and updated."""
    match block:
        case blocks.Group():
            return block.arrangement, block.id, block.role
        case blocks.Listing():
            return block.look
        case blocks.Fold():
            return block.name
        case blocks.Text():
            return block.tone, block.role, block.id
        case blocks.Button():
            return block.name, block.value, block.look
        case blocks.Switch() | blocks.Entry():
            return block.name, block.label, words
        case blocks.Picker():
            return block.pack, words
        case blocks.Choice():
            return block.name, block.options, block.about, words
    return block, words


class _Drawn:
    def __init__(self, block: Block, words: Catalogue, in_list: bool) -> None:
        self._block, self._words = block, words
        match block:
            case blocks.Group(arrangement):
                kind = _GROUPS.get(arrangement, f"div.{arrangement}")
                stop = 0 if arrangement in ("turns", "paper") else None
                self.node = el(kind, id=block.id, role=block.role, tabindex=stop)
            case blocks.Listing(look):
                self.node = el(f"ol.{look}", reversed=look == "log")
            case blocks.Fold(name):
                self.node = el("details", el("summary", id=f"{name}-summary"), id=name)
            case blocks.Text():
                kind = "li" if in_list else _TONES.get(block.tone, f"p.{block.tone}")
                self.node = el(kind, role=block.role, id=block.id, tabindex=block.id and -1)
            case _:
                self.node = _DRAW[type(block)](block, words)
                return
        self._inner = BlockView(self.node, in_list=isinstance(block, blocks.Listing))
        self._update(block, words)

    def becomes(self, block: Block, words: Catalogue) -> bool:
        """False if it needs a new element."""
        old = self._block
        if (old, self._words) != (block, words):
            same_kind = type(old) is type(block)
            if not same_kind or _identity(old, self._words) != _identity(block, words):
                return False
            self._update(block, words)
        self._block, self._words = block, words
        return True

    def _update(self, block: Block, words: Catalogue) -> None:
        match block:
            case blocks.Group():
                set_attributes(self.node, data_result=block.result)
                self._inner.show(block.blocks, words)
            case blocks.Listing():
                self._inner.show(block.blocks, words)
            case blocks.Fold():
                self.node.firstElementChild.textContent = words.text(block.summary)
                self._inner.show(block.blocks, words)
            case blocks.Text():
                emblem = [icon(block.icon)] if block.icon else []
                self.node.replaceChildren(*emblem, *phrase(block.wording, words))
            case blocks.Button():
                fields.update_button(self.node, block, words)
            case blocks.Switch() | blocks.Entry() | blocks.Choice():
                fields.update_field(self.node, block, words)
            case blocks.Picker():
                assert isinstance(self._block, blocks.Picker)
                fields.update_picker(self.node, block, self._block, words)


class BlockView:
    def __init__(self, root: Element, in_list: bool = False) -> None:
        self._root, self._in_list = root, in_list
        self._drawn: list[_Drawn] = []

    def show(self, shown: Sequence[Block], words: Catalogue) -> None:
        for index, block in enumerate(shown):
            if index == len(self._drawn):
                self._drawn.append(_Drawn(block, words, self._in_list))
                self._root.append(self._drawn[index].node)
            elif not self._drawn[index].becomes(block, words):
                old, self._drawn[index] = self._drawn[index], _Drawn(block, words, self._in_list)
                old.node.replaceWith(self._drawn[index].node)
        while len(self._drawn) > len(shown):
            self._drawn.pop().node.remove()


def blank_view(root: Element) -> BlockView:
    root.replaceChildren()
    return BlockView(root)
