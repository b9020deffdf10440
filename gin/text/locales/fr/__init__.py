"""French, with « vous »."""

import re

from gin.text.locale import Locale, PackWords

LOCALE = Locale(
    name="Français",
    is_singular=lambda n: n < 2,
    decimal_mark=",",
    months="janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
    date=lambda day, month, year: f"{'1er' if day == 1 else day} {month} {year}",
    packs={
        "french": PackWords(
            indices="A 2 3 4 5 6 7 8 9 10 V D R",
            ranks="as 2 3 4 5 6 7 8 9 10 valet dame roi",
            suits="trèfle carreau cœur pique",
            name=lambda rank, suit, number: f"{rank} de {suit}",
            article=lambda rank: {0: "l’", 11: "la\u00a0"}.get(rank, "le\u00a0"),
        ),
        "spanish": PackWords(
            indices="1 2 3 4 5 6 7 8 9 10 11 12",
            ranks="1 2 3 4 5 6 7 8 9 valet cavalier roi joker joker",
            suits="deniers coupes épées bâtons",
            name=lambda rank, suit, number: (
                f"{rank} de {suit}".replace("de é", "d’é") if number < 12 else rank
            ),
            article=lambda rank: "le\u00a0",  # The ace's index is 1, and « l’1 » cannot be read.
        ),
    },
    contractions={(" à ", "le "): " au ", (" de ", "le "): " du "},
    typeset=lambda template: re.sub(" (?=[:;?!%»])|(?<=«) ", "\u00a0", template),
)
