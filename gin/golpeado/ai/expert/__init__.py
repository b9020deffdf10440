"""Expert: one network reads the rivals' counts, and another forecasts the hand."""
