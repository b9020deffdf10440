"""The rules of Golpeado, as frozen states."""
