"""What is kept for the player, and how it is counted."""
