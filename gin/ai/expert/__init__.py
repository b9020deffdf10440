"""Expert, from a seat's view to its move. Read `player` first: it makes every choice.

    memory       what the seat has seen, as whole numbers
    reading      a network: what the opponent holds and wants, card by card
    counting     a network: the deadwood of the opponent's whole hand
    forecasting  a network: how the hand will end if I keep these ten cards (`features`)
    knocks       how it ends if I knock, which is arithmetic on the count
    payoffs      what each ending is worth at this score (`outcomes`, `race`)
    position     the above, put together for one view
    options      the rules that outrank a forecast (`discards`)

The networks' modules keep to the part of Python that Numba compiles, because the lab compiles them
as they stand: loops over bits, flat lists, and no comprehensions.
"""
