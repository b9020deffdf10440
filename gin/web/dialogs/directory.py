"""The dialog that each action opens. Each is imported when first asked for, to start sooner."""

from importlib import import_module

from gin.app.session import Session
from gin.web.dialogs.frame import Dialog

_DIALOGS = {
    "deal": "deal.DealDialog",
    "help": "help.HelpDialog",
    "hint": "hint.HintDialog",
    "keys": "keys.KeysDialog",
    "layouts": "layouts.LayoutsDialog",
    "log": "log.LogDialog",
    "review": "review.ReviewDialog",
    "setup": "new_game.NewGameDialog",
    "sheet": "sheet.SheetDialog",
    "sort": "sort.SortDialog",
    "statistics": "statistics.StatisticsDialog",
}


def dialog_for(action: str, session: Session) -> Dialog | None:
    """None also where a key asks for a dialog that has nothing to show yet."""
    game = session.game
    no_hint = action == "hint" and (game.hand.over or session.computer_to_move)
    no_review = action == "review" and not any(hand.over for hand in game.hands)
    if action not in _DIALOGS or no_hint or no_review:
        return None
    module, _, name = _DIALOGS[action].partition(".")
    dialog: Dialog = getattr(import_module(f"gin.web.dialogs.{module}"), name)(session)
    return dialog
