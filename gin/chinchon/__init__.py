"""Chinchón: its rules, its players and its coach."""
