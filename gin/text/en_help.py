"""The help page in English."""

TEXT = {
    "help.in-force": "Rules in force: {rules}.",
    "help.goal-title": "The goal",
    "help.goal": (
        "Arrange your ten cards into melds, and end the hand while what is left over counts "
        "less than your opponent’s. The winner of each hand scores points, and the game is "
        "played to {n}."
    ),
    "help.deal-title": "The deal",
    "help.deal-free": (
        "Each player gets ten cards from a deck of 52. One more is turned up to start the "
        "discard pile, and the other 31 are the stock. The player who did not deal goes first."
    ),
    "help.deal-offer": (
        "Each player gets ten cards from a deck of 52. One more is turned up, and the other 31 "
        "are the stock. The player who did not deal may take that upcard or pass; then the "
        "dealer may. If both pass, the first player draws from the stock."
    ),
    "help.deal-eleven": (
        "The dealer gets ten cards from a deck of 52, and the other player eleven. No card is "
        "turned up: the player with eleven begins by discarding. The other 31 cards are the "
        "stock."
    ),
    "help.dealer-alternate": "The first dealer is drawn at random; after that you take turns.",
    "help.dealer-winner": (
        "The first dealer is drawn at random; after that the winner of a hand deals the next."
    ),
    "help.dealer-loser": (
        "The first dealer is drawn at random; after that the loser of a hand deals the next."
    ),
    "help.turn-title": "A turn",
    "help.turn": (
        "Tap the stock or the discard pile to take its top card, or drag it to your hand. Then "
        "select a card and press Discard, or drag it to the pile. You may throw a card that you "
        "have just drawn from the stock, but not one that you have just taken from the pile. "
        "Undo takes back your last turn, and marks the game as assisted."
    ),
    "help.melds-title": "Melds",
    "help.melds": (
        "A run is three or more cards in a row of one suit. A set is three or four cards of one "
        "rank. A card serves in one meld only. Your hand groups itself, with a line under each "
        "meld."
    ),
    "help.melds-picture": "A run and a set.",
    "help.deadwood": (
        "Cards outside melds are deadwood. An ace counts 1, a jack, queen or king 10, and the "
        "others their number."
    ),
    "help.deadwood-picture": "1 + 7 + 10 = {n} deadwood.",
    "help.knock-title": "Knocking",
    "help.knock-limit": (
        "If your discard leaves you {n} deadwood or less, you may knock to end the hand."
    ),
    "help.knock-upcard": (
        "The value of the first upcard is the hand’s limit, shown above your cards. If your "
        "discard leaves you that much deadwood or less, you may knock to end the hand. An ace "
        "means that only gin will do."
    ),
    "help.knock-gin-only": (
        "Under these rules you cannot knock with deadwood: only gin ends a hand. Select your "
        "discard and press Gin."
    ),
    "help.knock-picture": "Three melds and {n} deadwood: ready to knock.",
    "help.knock-how": (
        "Select your discard and press Knock. Both hands are then shown. When your cards can be "
        "laid out in more than one useful way, Layouts lets you choose."
    ),
    "help.gin-title": "Gin and layoffs",
    "help.gin": (
        "Ending the hand with no deadwood at all is gin. It earns a bonus of {n} and always wins."
    ),
    "help.big-gin": (
        "If all eleven cards meld after your draw, you may end the hand without a discard. That "
        "is big gin, and its bonus is {n}."
    ),
    "help.layoffs": (
        "After any other knock, the defender may lay off cards that extend the knocker’s melds, "
        "and those no longer count. Nothing is laid off on gin, and the knocker never lays "
        "off. The best layoffs are made for you."
    ),
    "help.layoff-picture": "The 6 goes on the knocker’s run, and then the 5.",
    "help.score-title": "Scoring and the undercut",
    "help.score-knock": "The knocker scores the difference in deadwood: 1 against 18 earns 17.",
    "help.score-gin": "Gin scores {n} plus the defender’s deadwood: against 18, that is {total}.",
    "help.score-undercut": (
        "If the defender’s deadwood is equal or lower, it is an undercut: the defender scores "
        "the difference plus {n}."
    ),
    "help.score-spade": (
        "When the first upcard is a spade, the hand’s whole score is doubled, bonus included."
    ),
    "help.end-title": "The end of the game",
    "help.end": "Play stops when a player’s hand points reach {n}.",
    "help.end-hollywood": (
        "Three games share the same hands. Your first win is entered in game 1, your second in "
        "games 1 and 2, and later ones in all three. Each game closes at {n}, and a closed game "
        "is skipped."
    ),
    "help.end-game-bonus": "The player who reaches the target adds a game bonus of {n}.",
    "help.end-hand-bonus": (
        "Each player then adds {n} for every hand won. These points never count towards the target."
    ),
    "help.end-shutout-bonus": (
        "If the other player won no hand, it is a shutout, and the game bonus is doubled."
    ),
    "help.end-shutout-points": (
        "If the other player won no hand, it is a shutout, and the hand points are doubled."
    ),
    "help.end-shutout-both": (
        "If the other player won no hand, it is a shutout, and the hand points and the game "
        "bonus are doubled."
    ),
    "help.end-shutout-everything": (
        "If the other player won no hand, it is a shutout, and the whole total is doubled."
    ),
    "help.end-total": (
        "The higher total wins, so the player who reached the target can still lose. On equal "
        "totals, that player wins."
    ),
    "help.end-sum": (
        "The higher sum of the three games wins. On equal sums, whoever closed the last game wins."
    ),
    "help.ask-ace": "Can the ace be high?",
    "help.answer-ace": "No. A-2-3 is a run; Q-K-A and K-A-2 are not.",
    "help.ask-stock": "What happens when the stock runs out?",
    "help.answer-stock": (
        "The last two cards are never drawn. Whoever draws the one before them finishes the "
        "turn and may end the hand. Otherwise the hand is void: nobody scores, and the same "
        "dealer deals again. So is a hand where the discard is taken {n} times in a row."
    ),
    "help.ask-knock": "Must I knock as soon as I can?",
    "help.answer-knock": (
        "No, not even with gin. Waiting may bring gin or an undercut, but it gives your "
        "opponent time too."
    ),
    "help.ask-saved": "Is my game saved if I leave?",
    "help.answer-saved": (
        "Yes, after every move, with your statistics. They stay in this browser and are sent "
        "nowhere. Clearing your browsing data resets both."
    ),
    "help.ask-peek": "Does the computer see my cards?",
    "help.answer-peek": (
        "No. It knows its own cards and what has been face up, as a person in its seat would. "
        "Each deck is shuffled from your device’s secure randomness before the hand begins, "
        "whatever the level or the score."
    ),
    "help.ask-coach": "How can I get better?",
    "help.answer-coach": (
        "Hint gives the best move and the reason, and marks the game as assisted. After a hand, "
        "Review grades each of your decisions on what you could know then, and separates luck "
        "from skill."
    ),
}
