"""How things are put to the player, at any place: names, rules, rows of cards and advice."""
