"""The coach of any game: `frame` asks a game's Expert, and makes advice, grades and luck of it."""
