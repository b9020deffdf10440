"""The command line and the site builder. Not shipped to the browser."""
