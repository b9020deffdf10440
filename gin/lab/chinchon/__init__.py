"""Chinchón's side of the lab."""
