"""Looking back: the review of a hand, the report on a game, and the proof of a deal."""
