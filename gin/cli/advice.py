"""The coach's word on every move of a position, as text or as JSON."""

import json
from collections.abc import Callable
from textwrap import fill, indent

from gin.app.display.advice import in_brief, move_message, told
from gin.core.cards import Pack, each
from gin.core.coach.described import SetupError
from gin.core.coach.findings import CARD_FACTS, CARDS_FACTS, Reason
from gin.core.states import AnyView
from gin.core.thinking import conclude
from gin.errors import CommandError
from gin.games.registry import AnyKind, kind_of
from gin.text.catalogue import Catalogue
from gin.text.messages import Dialect, Wording


def _facts(reason: Reason, pack: Pack) -> dict[str, object]:
    facts: dict[str, object] = {"code": reason.code, **reason.values}
    for name, value in reason.values.items():
        if name in CARD_FACTS:
            facts[name] = pack.card_name(int(value))
        elif name in CARDS_FACTS:
            facts[name] = list(map(pack.card_name, each(int(value))))
    if reason.signs:
        facts["signs"] = [_facts(sign, pack) for sign in reason.signs]
    if reason.merit:
        facts["merit"] = _facts(reason.merit, pack)
    return facts | ({"rule": reason.rule} if reason.rule else {})


def _written(wording: Wording, kind: AnyKind) -> str:
    parts, name = Catalogue("en", Dialect(kind.name)).parts(wording), kind.pack.card_name
    return " ".join("".join(p if isinstance(p, str) else name(p) for p in parts).split())


def advice_on(position: Callable[[], AnyView], as_json: bool) -> str:
    try:
        view = position()
    except SetupError as error:
        raise CommandError(error) from None
    kind = kind_of(view.table.rules)
    moves = conclude(kind.coach.every_move(view))
    if as_json:
        listed = [
            {
                "move": kind.notation.format(move),
                "cost": round(cost, 2),
                "reasons": [_facts(reason, kind.pack) for reason in reasons],
            }
            for (move, cost), reasons in moves
        ]
        return json.dumps({"moves": listed})
    lines, last = [], ""
    for index, ((move, cost), reasons) in enumerate(moves):
        price = f"{-cost:z.1f}" if index else "Best"
        lines.append(f"{price:>6}  {_written(move_message(move, view), kind)}")
        said = " ".join(_written(p.wording, kind) for p in (in_brief if index else told)(reasons))
        if said != last:
            lines.append(indent(fill(said), " " * 8))
        last = said
    return "\n".join(lines)
