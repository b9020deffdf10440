"""Draws buttons and form fields. Each is made once, and then only brought up to date."""

from gin.app.blocks import Button, Choice, Entry, Option, Picker, Switch
from gin.core.cards import each, rank_of
from gin.text.catalogue import Catalogue, catalogue
from gin.text.messages import Dialect
from gin.web.cards import chip, phrase, sample
from gin.web.dom import Child, Element, el, icon, set_attributes

_BUTTONS = {
    "plain": "button.button",
    "primary": "button.button.primary",
    "danger": "button.button.danger",
    "quiet": "button.button.quiet",
    "item": "button.item",
    "arrow": "button.button.arrow",
    "small-arrow": "button.icon.arrow",
    "day": "button.day",
    "tool": "button.tool",
    "price": "button.price",
    "door": "button.door",
}


def button(block: Button, words: Catalogue) -> Element:
    node = el(_BUTTONS[block.look], type="button", data_action=block.name, value=block.value)
    update_button(node, block, words)
    return node


def update_button(node: Element, block: Button, words: Catalogue) -> None:
    emblem = [icon(block.icon)] if block.icon else []
    label: list[Child] = [block.glyph] if block.glyph else phrase(block.label, words)
    node.replaceChildren(
        *emblem, *([el("span", *label)] if block.look in ("item", "tool", "door") else label)
    )
    if block.shows:
        node.prepend(sample(catalogue(words.language, Dialect(block.shows))))
    if block.about:
        node.append(" ", el("small", words.text(block.about)))
    set_attributes(
        node,
        data_mark=block.mark,
        data_repeats=block.repeats or "arrow" in block.look,
        disabled=not block.enabled,
        aria_label=words.text(block.label) if block.glyph else None,
        aria_pressed=None if block.pressed is None else str(block.pressed).lower(),
    )


def switch(block: Switch, words: Catalogue) -> Element:
    box = el("input", type="checkbox", name=block.name, id=f"field-{block.name}", checked=block.on)
    return el("label.field", words.text(block.label), box)


def _labelled(control: Element, block: Entry | Choice, words: Catalogue) -> Element:
    about = [el("small", words.text(block.about))] if block.about else []
    return el("label.field", el("span", words.text(block.label)), control, *about)


def entry(block: Entry, words: Catalogue) -> Element:
    field = el("input", name=block.name, id=f"field-{block.name}", autocomplete="off")
    if block.placeholder is None:
        set_attributes(field, inputmode="numeric")
    else:
        hint = words.text(block.placeholder)
        set_attributes(field, placeholder=hint, maxlength=block.longest, spellcheck="false")
    node = _labelled(field, block, words)
    update_field(node, block, words)
    return node


def _radio(name: str, option: Option, words: Catalogue) -> Element:
    radio = el("input", type="radio", name=name, value=option.value, id=f"pick-{option.value}")
    about = [el("small", words.text(option.about))] if option.about else []
    return el("label.choice", radio, el("span", el("b", words.text(option.label)), *about))


def choice(block: Choice, words: Catalogue) -> Element:
    label = words.text(block.label)
    if block.look in ("segments", "list"):
        radios = (_radio(block.name, option, words) for option in block.options)
        kind = "fieldset.segments" if block.look == "segments" else "fieldset"
        node = el(kind, el("legend", label), *radios, data_choice=block.name)
    else:
        options = (el("option", words.text(o.label), value=o.value) for o in block.options)
        node = el("select", *options, name=block.name, id=f"field-{block.name}")
        if block.look == "field":
            node = _labelled(node, block, words)
        else:
            set_attributes(node, aria_label=label)
    update_field(node, block, words)
    return node


def update_field(node: Element, block: Switch | Entry | Choice, words: Catalogue) -> None:
    field = node.querySelector("input, select") or node
    if isinstance(block, Switch):
        field.checked = block.on
    elif isinstance(block, Choice) and block.look in ("segments", "list"):
        if radio := node.querySelector(f"#pick-{block.chosen}"):
            radio.checked = True
    else:
        value = block.text if isinstance(block, Entry) else block.chosen
        if field.value != value:  # Setting it would move the caret of someone typing.
            field.value = value
        set_attributes(field, aria_invalid="true" if block.invalid else None)


def picker(block: Picker, words: Catalogue) -> Element:
    node = el("div.picker", role="group")
    for card in each(block.pack):
        key = el("button", chip(card, words), type="button", data_action="pick", value=card)
        set_attributes(key, data_first=not rank_of(card))
        node.append(key)
    update_picker(node, block, None, words)
    return node


def update_picker(node: Element, block: Picker, was: Picker | None, words: Catalogue) -> None:
    changed = was.chosen ^ block.chosen | was.elsewhere ^ block.elsewhere if was else block.pack
    set_attributes(node, aria_label=words.text(block.label))
    for card in each(changed):
        if key := node.querySelector(f'[value="{card}"]'):
            pressed = str(bool(block.chosen >> card & 1)).lower()
            set_attributes(key, aria_pressed=pressed, data_placed=bool(block.elsewhere >> card & 1))
