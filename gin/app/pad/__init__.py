"""The score pad, for real cards. What each game adds to it is in `app/<game>/pad.py`."""
