from gin.app.results import sheet_lines, verdict
from gin.app.statistics import rule_group
from gin.engine.hand import Hand
from gin.engine.sheet import Column, Sheet
from gin.saves.records import COMPUTER, HUMAN
from gin.text.catalogue import Catalogue
from gin.web.dialogs.frame import Dialog
from gin.web.dom import Element, el


def _head(sheet: Sheet, words: Catalogue) -> Element:
    games = range(1, len(sheet.columns) + 1)
    names = [el("th", words(name), scope="col") for _ in games for name in ("you", "they.shortest")]
    head = el("thead")
    if sheet.rules.hollywood:
        titles = (el("th.game", words("sheet.game", n=n), colspan=2, scope="col") for n in games)
        head.append(el("tr", el("td"), *titles))
    head.append(el("tr", el("th", words("sheet.hand"), scope="col"), *names))
    return head


def _cell(column: Column, index: int, seat: int) -> Element:
    """As on paper: the hand's points small, and the running total beside them."""
    entry = column.entries[index]
    if entry is None or entry.seat != seat:
        return el("td")
    so_far = sum(win.points for win in column.entries[: index + 1] if win and win.seat == seat)
    return el("td", el("small", f"+{entry.points}"), " ", el("b", str(so_far)))


def _hand_row(sheet: Sheet, index: int, hand: Hand, words: Catalogue) -> Element:
    kind = words(f"sheet.kind-{hand.showdown.kind if hand.showdown else 'void'}")
    cells = (_cell(column, index, seat) for column in sheet.columns for seat in (HUMAN, COMPUTER))
    return el("tr", el("th", f"{index + 1}. ", el("small", kind), scope="row"), *cells)


class SheetDialog(Dialog):
    name = "sheet"
    title = "button.sheet"

    def body(self, words: Catalogue) -> list[Element]:
        game = self.session.game
        sheet = game.sheet
        about = words(
            "sheet.about",
            rules=words(f"rules.{rule_group(game.rules)}"),
            level=words(f"level.{self.session.match.level}"),
            n=game.rules.target,
        )
        finished = enumerate(game.hands[: len(sheet.hands)])
        rows = [_hand_row(sheet, index, hand, words) for index, hand in finished]
        if not rows:
            width = 1 + 2 * len(sheet.columns)
            rows = [el("tr", el("td.note.empty", words("sheet.empty"), colspan=width))]
        sums = (
            el(
                "tr",
                el("th", words.text(line.label), scope="row"),
                *(el("td", str(points or "–")) for pair in line.columns for points in pair),
            )
            for line in sheet_lines(sheet)
        )
        kind = "table.sheet.three" if game.rules.hollywood else "table.sheet"
        table = el(kind, _head(sheet, words), el("tbody", *rows), el("tfoot", *sums))
        content = [el("p.note", about), table]
        if game.rules.hollywood:
            mine, theirs = sheet.totals
            content.append(el("p", words("sheet.sum", mine=mine, theirs=theirs)))
        if sheet.over:
            title, why = verdict(sheet)
            content += [el("h3", words.text(title)), el("p", words.text(why))]
        return content
