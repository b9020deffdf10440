"""The score pad."""

from gin.text.locale import Templates

TEXT: Templates = {
    "pad.about": {
        "first": "Playing with real cards? Say how each hand ended, and the pad works out the rest.",
        "next": "The current game will be kept, under Past games.",
    },
    "pad.first-dealer": "First to deal",
    "pad.button": {
        "begin": "Begin",
        "cancel": "Cancel",
        "again": "Another game",
        "new": "New game",
        "past": "Past games",
        "copy": "Copy",
        "put-back": "Undo that",
    },
    "pad.deals": "{Name} deals.",
    "pad.who": "Who knocked?",
    "pad.nobody": "Nobody",
    "pad.how": "How the hand ended",
    "pad.hand": "Hand {n}",
    "pad.ask": "Deadwood, after any layoffs",
    "pad.enter": {
        "next": "Next",
        "save": "Save",
    },
    "pad.erase": "Erase a digit",
    "pad.upcard-value": {
        "ace": "Ace",
        "number": "{n}",
        "ten": "10, J, Q or K",
    },
    "pad.spade": "It was a spade",
    "pad.cards": "Enter the cards",
    "pad.remove": "Remove this hand",
    "pad.correct": "Correct hand {n}",
    "pad.cards-title": "The cards",
    "pad.pick": "Tap the {n} cards that {name} holds. A last discard is not one of them.",
    "pad.show": "Lay them out",
    "pad.holds": "{Name}: {n} {n:point|points}",
    "pad.fault": {
        "missing": "Give {name}’s points.",
        "too-many": "{Name} cannot have {n}: no hand counts more than {most}.",
        "over-limit": "{Name} cannot knock with {n}: the limit is {limit}.",
        "gin-only": "{Name} has {n} deadwood, and only gin can end this hand.",
        "cards": "{Name} has {n} {n:card|cards}, not {size}.",
        "upcard": "Give the value of the first upcard.",
    },
    "pad.uncounted": {
        "ended": "The game now ends at hand {hand}. {n} later {n:hand is|hands are} kept, but not counted.",
        "impossible": "Hand {hand} no longer fits. {fault} Until it is corrected or removed, {n} {n:hand is|hands are} not counted.",
    },
    "pad.ignored": "{Name} is now out before hand {n}, so their points from then on are kept, but not counted.",
    "pad.full": "A sheet holds {n} hands. Begin a new game.",
    "pad.copy": {
        "done": "The sheet is ready to paste.",
        "refused": "The browser did not copy it. Select the text below, and copy it.",
    },
    "pad.line": "{label}: {figures}",
    "pad.column": "{name} ({game})",
    "pad.won": "{Name} won",
    "pad.unfinished": "Unfinished",
    "pad.kept": "The last {n} games are kept in full. Older ones stay in the tallies.",
    "pad.other-layout": "They were laid out another way",
    "pad.totals": "Totals: {scores}.",
}
