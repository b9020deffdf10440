"""Builds the static site, as a mapping from each path to its bytes."""
