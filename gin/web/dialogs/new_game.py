from gin.ai.levels import LEVELS
from gin.app.session import Session
from gin.app.setup import Setup
from gin.app.statistics import PAGE_RULE_SETS, has_begun
from gin.engine.rules import CHOICES, OPTIONS
from gin.text.catalogue import Catalogue
from gin.web.dialogs.frame import Dialog, select
from gin.web.dom import Element, button, document, el, find, set_attributes


def _radio(field: str, value: str, chosen: str, *label: Element) -> Element:
    control = el(
        "input", type="radio", name=field, value=value, id=f"pick-{value}", checked=value == chosen
    )
    return el("label.choice", control, el("span", *label))


class NewGameDialog(Dialog):
    name = "new-game"
    title = "button.new-game"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._setup = Setup(session.settings)

    def body(self, words: Catalogue) -> list[Element]:
        setup = self._setup
        levels = (
            _radio("level", name, setup.level, el("b", words(f"level.{name}"))) for name in LEVELS
        )
        sets = (
            _radio(
                "rule_set",
                name,
                setup.rule_set,
                el("b", words(f"rules.{name}")),
                el("small", words(f"rules.{name}-about")),
            )
            for name in PAGE_RULE_SETS
        )
        shown = document.querySelector("#options[open]")
        summary = el("summary", self._summary(words), id="options-summary")
        fields = (self._field(option, words) for option in OPTIONS)
        return [
            el("fieldset.segments", el("legend", words("setup.level")), *levels),
            el("fieldset", el("legend", words("setup.rules")), *sets),
            el("details", summary, *fields, id="options", open=bool(shown)),
        ]

    def footer(self, words: Catalogue) -> list[Element]:
        fault, abandons = self._setup.fault, has_begun(self.session.match)
        warning = words("setup.warning") if abandons else ""
        start = words("setup.abandon" if abandons else "setup.start")
        return [
            el("p.warning", words.text(fault[1]) if fault else warning, id="warning", role="alert"),
            button(".button", "close", words("button.cancel")),
            button(".button.primary", "start", start, disabled=fault is not None),
        ]

    def _summary(self, words: Catalogue) -> str:
        changes = self._setup.changes
        return words("setup.changed" if changes else "setup.options", n=changes)

    def _field(self, option: str, words: Catalogue) -> Element:
        value = str(self._setup.options[option])
        if option in CHOICES:
            numbers = {str(n) for n in range(1, 11)}
            names = map(str, CHOICES[option])
            choices = {name: name if name in numbers else words(f"choice.{name}") for name in names}
            control = select(option, choices, value)
        else:
            control = el(
                "input", name=option, id=f"field-{option}", value=value, inputmode="numeric"
            )
        return el("label.field", el("span", words(f"option.{option}")), control)

    def on_change(self, field: Element, words: Catalogue) -> bool:
        self._setup.choose(field.name, field.value)
        if field.name not in OPTIONS:
            return True
        # Redrawing the whole form would move the caret of someone typing.
        fault = self._setup.fault
        for option in OPTIONS:
            invalid = fault is not None and fault[0] == option
            set_attributes(find(f"#field-{option}"), aria_invalid="true" if invalid else None)
        find("#options-summary").textContent = self._summary(words)
        find("#dialog-footer").replaceChildren(*self.footer(words))
        return False

    def on_action(self, action: str, source: Element) -> bool:
        self.session.change_settings(self._setup.applied_to(self.session.settings))
        self.session.new_game()
        return True
