"""The rules of Chinchón, as frozen states. The names follow those of gin's engine."""
