"""Getting better: the rating and its habits, puzzles, lessons and the daily deal."""
