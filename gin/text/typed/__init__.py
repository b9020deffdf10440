"""Reads cards as people type them, for the command line and the page."""
