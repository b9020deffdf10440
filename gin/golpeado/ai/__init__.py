"""The levels. Each is given a seat's view, and nothing else."""
