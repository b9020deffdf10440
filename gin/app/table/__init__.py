"""The tables: what is played on each, and what it shows."""
