"""English."""

from gin.text.locale import Locale, PackWords

LOCALE = Locale(
    name="English",
    is_singular=lambda n: n == 1,
    decimal_mark=".",
    months="Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
    date=lambda day, month, year: f"{day} {month} {year}",
    packs={
        "french": PackWords(
            indices="A 2 3 4 5 6 7 8 9 10 J Q K",
            ranks="ace 2 3 4 5 6 7 8 9 10 jack queen king",
            suits="clubs diamonds hearts spades",
            name=lambda rank, suit, number: f"{rank} of {suit}",
            article=lambda rank: "",
        ),
        "spanish": PackWords(
            indices="1 2 3 4 5 6 7 8 9 10 11 12",
            ranks="ace 2 3 4 5 6 7 8 9 sota caballo rey joker joker",
            suits="coins cups swords clubs",
            name=lambda rank, suit, number: f"{rank} of {suit}" if number < 12 else rank,
            article=lambda rank: "",
        ),
    },
)
