"""Golpeado, Peru's knock rummy."""
