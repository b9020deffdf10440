"""Trains Expert from nothing, by playing."""
