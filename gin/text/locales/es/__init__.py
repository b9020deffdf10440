"""Spanish, with « tú », in words that both Spain and the Río de la Plata use.

Hence « la máquina » for ordenador or computadora, « tomar » and never « coger », and the simple
past. Chinchón's words follow the country of its rules, with « vos » on the Río de la Plata.
"""

from gin.text.locale import Locale, PackWords

LOCALE = Locale(
    name="Español",
    is_singular=lambda n: n == 1,
    decimal_mark=",",
    months="ene feb mar abr may jun jul ago sept oct nov dic",
    date=lambda day, month, year: f"{day} {month} {year}",
    packs={
        "french": PackWords(
            indices="A 2 3 4 5 6 7 8 9 10 J Q K",
            ranks="as 2 3 4 5 6 7 8 9 10 jota reina rey",
            suits="tréboles diamantes corazones picas",
            name=lambda rank, suit, number: f"{rank} de {suit}",
            article=lambda rank: "la\u00a0" if rank in (10, 11) else "el\u00a0",
        ),
        "spanish": PackWords(
            indices="1 2 3 4 5 6 7 8 9 10 11 12",
            ranks="as 2 3 4 5 6 7 8 9 sota caballo rey comodín comodín",
            suits="oros copas espadas bastos",
            name=lambda rank, suit, number: f"{rank} de {suit}" if number < 12 else rank,
            article=lambda rank: "la\u00a0" if rank == 9 else "el\u00a0",
            written_article="el\u00a0",
        ),
    },
    asks_game=True,
    regional={"argentina": ("argentina", "river_plate"), "conga": ("conga", "river_plate")},
    contractions={(" a ", "el "): " al ", (" de ", "el "): " del "},
    typeset=lambda template: template.replace(" %", "\u00a0%"),
)
