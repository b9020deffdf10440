"""What the app needs of a game: who sits where, and the record that it is replayed from."""
