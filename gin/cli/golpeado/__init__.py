"""Golpeado on the command line."""
