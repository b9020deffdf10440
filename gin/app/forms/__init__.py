"""The pieces that several dialogs share, each with its own state."""
