"""The places where cards are played: against the computer, between two people, in practice."""
