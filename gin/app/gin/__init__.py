"""What the app shows of gin rummy alone. `app/parts.py` says what each module must offer."""
