"""Getting better at gin: the rating and its leaks, puzzles, lessons, the daily deal, challenges."""
