"""What the page says, with one locale for each language."""
