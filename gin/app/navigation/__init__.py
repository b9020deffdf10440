"""Which places there are, and which of them are open."""
