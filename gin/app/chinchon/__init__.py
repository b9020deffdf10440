"""What the app shows of Chinchón alone. `app/parts.py` says what each module must offer."""
