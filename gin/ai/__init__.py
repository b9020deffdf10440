"""Computer players. Each is handed the view of one seat, and nothing else."""
