"""What a player would make of the cards in sight, by trying every meld of either game."""

from functools import cache
from itertools import combinations

from gin.core.cards import each, to_set


class Reader:
    def __init__(self, is_meld, loose_on_screen, most_melds):
        self._is_meld, self.loose, self._most = cache(is_meld), cache(loose_on_screen), most_melds
        self.melds, self.meldings = cache(self._melds), cache(self._meldings)

    def _melds(self, cards):
        """Any meld is three cards, or a smaller meld and one more."""
        found, groups = set(), set(map(to_set, combinations(each(cards), 3)))
        while groups := set(filter(self._is_meld, groups)):
            found |= groups
            groups = {meld | 1 << card for meld in groups for card in each(cards & ~meld)}
        return found

    def _meldings(self, cards):
        """Every part of the cards that can be melded at once."""
        found = {0}
        for _ in range(self._most):
            found |= {
                part | meld for part in found for meld in self.melds(cards) if not part & meld
            }
        return found

    def is_loose(self, cards, card):
        return bool(self.loose(cards) >> card & 1)

    def _after(self, cards, out, card):
        """For each way to meld both: whether a melded card comes loose, and if more are melded."""
        melded = cards ^ self.loose(cards)
        for part in self.meldings(cards | 1 << out):
            if part >> out & part >> card & 1:
                yield bool(melded & ~part), (part & cards).bit_count() > melded.bit_count()

    def adding(self, cards, among):
        """The draws that would meld, and break no meld unless to meld more."""
        return to_set(
            out
            for out in each(among & ~cards)
            if any(more or not breaks for breaks, more in self._after(cards, out, out))
        )

    def waits(self, cards, card, among):
        """The draws that would meld this loose card, and leave more of the hand melded."""
        if not self.is_loose(cards, card):
            return -1  # A melded card waits for nothing, so no list of cards is right.
        draws = each(among & ~cards)
        return to_set(
            out for out in draws if any(more for _, more in self._after(cards, out, card))
        )

    def melds_at_any_price(self, cards, card, among):
        draws = each(among & ~cards)
        return any(meld >> card & 1 for out in draws for meld in self.melds(cards | 1 << out))

    def melds_with(self, cards, card, among):
        """The cards that would be in a meld with it, whatever became of the others."""
        return to_set(
            out
            for out in each(among & ~cards)
            if any(meld >> card & meld >> out & 1 for meld in self.melds(cards | 1 << out))
        )


def outs_truths(reader_of):
    """For the sentences that both coaches share. A case has the reason's facts as attributes."""

    def seen(c, card, among):
        return reader_of(c).waits(c.view.cards, card, among)

    def alone(c, card, thrown):
        return reader_of(c).waits(c.view.cards ^ 1 << thrown, card, c.live)

    def kept_outs(c):
        return c.outs == alone(c, c.other, c.card) and c.n == c.outs.bit_count() > 0

    def has_outs(c):
        return kept_outs(c) and c.outs == seen(c, c.other, c.live)

    def could_meld(c):
        return reader_of(c).melds_at_any_price(c.view.cards, c.card, c.elsewhere)

    def has_no_other_way(c):
        return reader_of(c).melds_with(c.view.cards, c.card, c.live) & ~seen(c, c.card, c.live) == 0

    def names_rival(c):
        return has_outs(c) and has_no_other_way(c) and c.rival == seen(c, c.card, c.live) != 0

    def spare(c):
        reader, cards = reader_of(c), c.view.cards
        stands = reader.loose(cards ^ 1 << c.card) == reader.loose(cards)
        return has_outs(c) and stands and not reader.is_loose(cards, c.card)

    return {
        "outs-none": lambda c: has_outs(c) and not could_meld(c),
        "outs-breaks": lambda c: has_outs(c) and could_meld(c) and not seen(c, c.card, c.elsewhere),
        "outs-dead": lambda c: (
            has_outs(c)
            and has_no_other_way(c)
            and c.dead == seen(c, c.card, c.elsewhere)
            and c.gone == (c.dead & ~c.live).bit_count() == c.dead.bit_count() > 0
        ),
        "outs-fewer": lambda c: names_rival(c) and c.fewer == c.rival.bit_count() < c.n,
        "outs-held": lambda c: names_rival(c) and c.rival.bit_count() == c.n,
        "outs-split": lambda c: (
            kept_outs(c)
            and reader_of(c).is_loose(c.view.cards ^ 1 << c.other, c.card)
            and c.fewer == alone(c, c.card, c.other).bit_count() < c.n
            and reader_of(c).melds_at_any_price(
                1 << c.card | 1 << c.other, c.card, c.elsewhere | c.view.cards
            )
        ),
        "outs-spare": spare,
    }
