"""Measurement. Not shipped to the browser."""
