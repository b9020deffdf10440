"""Gin rummy against the computer. Only the command line and the page are public interfaces."""
