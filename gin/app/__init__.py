"""The session: intents in, a plain description of the screen out."""
