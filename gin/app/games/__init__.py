"""What each game shows in its own way. Shared code reaches it only through the registry."""
