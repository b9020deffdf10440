"""Chinchón's hints and reviews, as numbers and reason codes, from the view of one seat."""
