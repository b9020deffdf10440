"""What the page says, in French and in English."""
